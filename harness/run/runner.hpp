#pragma once

#include <cstddef>
#include <optional>

#include "harness/run/measurement.hpp"
#include "harness/run/worker.hpp"
#include "scenarios/random.hpp"

namespace waymark {

/// Takes one algorithm through its passes over some tasks. It runs a block at a time, which is as
/// many tasks as the worker answers to one request. Each pass runs in a fresh process, so that no
/// pass inherits another's luck with the layout of memory.
class Runner {
 public:
  Runner(const Experiment& experiment, Assignment assignment, MapResult& map_result);

  /// Starts on the assignment's first `count` tasks. They are followed by `warm_up_count` queries
  /// that serve only as a warm-up. If there are none, the tasks themselves serve.
  void take(std::size_t count, std::size_t warm_up_count, Validator& validator);

  /// Starts the passes over a range of the tasks.
  void begin(std::size_t first, std::size_t end);

  /// The first task that the first pass has still to run, or the end.
  [[nodiscard]] std::size_t first_unrun() const;

  /// Shortens the range. The second pass must not have begun.
  void cut_at(std::size_t end);

  /// The share of all passes over the range that is done, from 0 to 1.
  [[nodiscard]] double progress() const;

  /// Whether its next `run_block` will only prepare the algorithm, for the first time on this map.
  [[nodiscard]] bool must_prepare() const { return !map_result_->preparation && pass_ < passes_; }

  /// Whether this runner should wait for `other`, which is so if `other` is in an earlier pass, or
  /// is behind by more than the length of this runner's last block.
  [[nodiscard]] bool is_ahead_of(const Runner& other) const;

  /// `reply` is only memory to reuse, and `random` picks the warm-up queries.
  void run_block(BlockReply& reply, Random& random);

 private:
  [[nodiscard]] std::vector<Outcome>& outcomes() const { return map_result_->outcomes; }
  [[nodiscard]] const Assignment& assignment() const { return worker_.assignment(); }
  [[nodiscard]] bool is_checking_pass() const { return pass_ < checking_passes_; }
  [[nodiscard]] bool needs_running(std::size_t task) const;
  [[nodiscard]] bool needs_warm_up(std::size_t task) const;
  [[nodiscard]] BlockRequest next_request(Random& random) const;
  void add_warm_up(BlockRequest& request, Random& random) const;
  std::optional<WorkerFailure> run_without_first_touches(BlockRequest& request, BlockReply& reply,
                                                         Random& random);

  void move_to(std::size_t task);
  void record(const BlockRequest& request, const BlockReply& reply);
  void record(std::size_t index, const TimedAnswer& answer, ByteReader payload);
  void record(const BlockRequest& request, const WorkerFailure& failure);
  void record_failure_in_warm_up(Query query, const WorkerFailure& failure);
  void give_up(const Verdict& verdict);

  Worker worker_;
  std::size_t checking_passes_;
  std::size_t passes_;
  MapResult* map_result_;
  Validator* validator_ = nullptr;
  std::size_t warm_up_count_ = 0;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
  std::size_t pass_ = 0;
  std::size_t next_ = 0;
  /// The number of tasks in its last block, and their mean time.
  std::size_t block_length_ = 0;
  std::chrono::nanoseconds recent_time_{};
  std::size_t most_answers_ = 0;
  std::size_t most_payload_ = 0;
  bool has_failed_in_warm_up_ = false;
  /// Whether the algorithm has page faults however often a block is run, as when each query maps
  /// memory.
  bool always_faults_ = false;
  /// Whether blocks have one task each, to find the one that damages the worker.
  bool runs_singly_ = false;
  /// The task in which a worker was last killed from outside, and how often in a row.
  std::optional<std::size_t> killed_in_;
  int kills_ = 0;
};

}  // namespace waymark
