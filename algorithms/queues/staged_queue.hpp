#pragma once

#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/queues/heap.hpp"

namespace waymark {

/// A queue in two stages: nodes wait in order of key, until they are promoted to be served in
/// another order.
class StagedQueue {
 public:
  static constexpr bool looks_ahead = true;

  explicit StagedQueue(const WeightProfile& weights) : waiting_(weights, 0) {}

  void clear(Cost first_key) {
    waiting_.clear(first_key);
    ready_.clear();
  }

  void push(Priority priority, Node node) { waiting_.push(priority, node); }

  /// Says whether either stage has a node.
  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead look_ahead, Cost exact_from) {
    is_any_waiting_ = waiting_.find_best(is_stale, look_ahead, exact_from);
    return ready_.find_best(is_stale, look_ahead, exact_from) || is_any_waiting_;
  }

  /// These describe what `find_best` found. An empty stage has the key `infinite_cost`.
  [[nodiscard]] Cost waiting_key() const {
    return is_any_waiting_ ? waiting_.best_key() : infinite_cost;
  }
  [[nodiscard]] Node waiting_node() const { return waiting_.best_node(); }
  [[nodiscard]] Cost best_key() const { return ready_.empty() ? infinite_cost : ready_.best_key(); }
  [[nodiscard]] Node best_node() const { return ready_.best_node(); }

  /// Makes the first waiting node ready.
  void promote(Priority priority) {
    ready_.push(priority, waiting_node());
    waiting_.pop();
  }

  void pop() { ready_.pop(); }

 private:
  BucketRing waiting_;
  Heap ready_;
  bool is_any_waiting_ = false;
};

}  // namespace waymark
