#pragma once

#include <optional>

#include "harness/run/guarded_process.hpp"
#include "harness/run/worker_protocol.hpp"

namespace waymark {

/// Runs one algorithm on one map, in guarded processes that it starts when they are needed.
///
/// A new process prepares for itself, so that its memory is its own. If that is costly, and not
/// just a matter of loading shared tables, one prepared process is kept and copies of it are
/// forked.
class Worker {
 public:
  /// If the tasks are to change later, they must lie in a `SharedArray`.
  explicit Worker(Assignment assignment) : assignment_(std::move(assignment)) {}

  [[nodiscard]] const Assignment& assignment() const { return assignment_; }

  /// The reply of the first process that finished preparing, if one has.
  [[nodiscard]] const std::optional<PreparationReply>& prepared() const { return prepared_; }

  /// Whether the next block will run in a process that has run no query.
  [[nodiscard]] bool is_fresh() const { return is_fresh_; }
  void use_fresh_process();

  /// Starts a process and has it prepare, unless one is ready. `run` does this too.
  std::optional<WorkerFailure> get_ready();

  /// Runs a block, and puts the answers in `reply`, whose memory is reused. Returns the failure if
  /// the process dies or times out.
  std::optional<WorkerFailure> run(const BlockRequest& request, BlockReply& reply);

 private:
  Assignment assignment_;
  std::optional<PreparationReply> prepared_;
  std::unique_ptr<GuardedProcess> process_;
  bool forks_passes_ = false;
  bool is_fresh_ = true;
};

}  // namespace waymark
