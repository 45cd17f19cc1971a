#pragma once

#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/queues/bucket_ring.hpp"

namespace waymark {

/// A queue in two stages: nodes wait in order of key, until they are promoted to be served in
/// another order.
class StagedQueue {
 public:
  static constexpr bool looks_ahead = true;

  StagedQueue(const WeightProfile& weights, std::size_t node_count)
      : waiting_(weights, 0), ready_(weights, node_count) {}

  void clear(Cost first_key) {
    waiting_.clear(first_key);
    ready_.clear(first_key);
  }

  void push(Priority priority, Node node) { waiting_.push(priority, node); }

  /// Says whether either stage has a node.
  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead look_ahead, Cost exact_from) {
    is_any_waiting_ = waiting_.find_best(is_stale, look_ahead, exact_from);
    is_any_ready_ = ready_.find_best(is_stale, look_ahead, exact_from);
    return is_any_waiting_ || is_any_ready_;
  }

  /// These describe what `find_best` found. An empty stage has the key `infinite_cost`.
  [[nodiscard]] Cost waiting_key() const {
    return is_any_waiting_ ? waiting_.best_key() : infinite_cost;
  }
  [[nodiscard]] Node waiting_node() const { return waiting_.best_node(); }
  [[nodiscard]] Cost best_key() const { return is_any_ready_ ? ready_.best_key() : infinite_cost; }
  [[nodiscard]] Node best_node() const { return ready_.best_node(); }

  /// Makes the first waiting node ready.
  void promote(Priority priority) {
    ready_.push(priority, waiting_node());
    waiting_.pop();
  }

  void pop() { ready_.pop(); }

 private:
  BucketRing waiting_;
  BucketHeaps ready_;
  bool is_any_waiting_ = false;
  bool is_any_ready_ = false;
};

}  // namespace waymark
