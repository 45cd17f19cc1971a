#pragma once

#include <functional>

#include "harness/model/experiment.hpp"
#include "harness/model/recording.hpp"

namespace waymark {

/// The observer of a worker that records a picture. It collects the steps of the search in
/// progress, and the problem's executor says where each search ends and whether to keep it.
class Recorder final : public Observer {
 public:
  explicit Recorder(const PictureRequest& request) : request_(&request) {}

  [[nodiscard]] const PictureRequest& request() const { return *request_; }
  [[nodiscard]] Recording& recording() { return recording_; }

  /// The observer to give to the algorithm. It is null if only paths are wanted.
  [[nodiscard]] Observer* observer() { return request_->wants_steps ? this : nullptr; }

  /// Makes the recorder note each node's h, if the algorithm has a heuristic.
  void note_h(const Setup& setup, const Applicability& applicability);

  /// Starts to record a query, and discards any earlier recording.
  void begin(Query query);

  void generated(Direction direction, Node node, Node parent, Cost g, Priority priority) override;
  void expanded(Direction direction, Node node, Cost g) override;

  /// Ends the current search, and returns its steps with the paths that it found. An empty `path`
  /// means that it found none.
  RecordedSearch end_search(PathList paths);
  RecordedSearch end_search(const Path& path, Cost cost);

  /// Ignores the rest of this query's steps, because the recording has all that it needs.
  void stop() { is_stopped_ = true; }
  [[nodiscard]] bool is_stopped() const { return is_stopped_; }

 private:
  const PictureRequest* request_;
  std::function<Cost(const Generation&, Query)> h_of_;
  Query query_{};
  RecordedSearch current_;
  bool is_stopped_ = false;
  Recording recording_;
};

}  // namespace waymark
