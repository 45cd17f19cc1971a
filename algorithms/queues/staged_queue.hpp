#pragma once

#include <algorithm>
#include <cstddef>

#include "algorithms/queues/bucket_heaps.hpp"

namespace waymark {

/// The two-stage open list of NBS, for priorities whose key is f = g + h and whose tie is h. Nodes
/// first wait in that order. Once they are promoted they are ready, and are served by g and then by
/// f.
class StagedQueue {
 public:
  StagedQueue(const WeightProfile& weights, std::size_t node_count)
      : waiting_(weights, node_count), ready_(weights, node_count) {}

  void clear(Cost first_key) {
    waiting_.clear(first_key);
    ready_.clear(first_key);
    bound_ = 0;
  }

  /// From now on, a node whose key is under `bound` does not wait.
  void raise_bound(Cost bound) { bound_ = bound; }

  void push(Priority priority, Node node) {
    if (priority.key < bound_) {
      ready_.push({.key = priority.key - priority.tie, .tie = priority.key}, node);
    } else {
      waiting_.push(priority, node);
    }
  }

  /// Finds the best node of each stage, and returns whether either stage has one.
  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead look_ahead, Cost exact_from) {
    const auto best_of = [&](BucketHeaps& stage) {
      return stage.find_best(is_stale, look_ahead, exact_from) ? stage.best_key() : infinite_cost;
    };
    waiting_key_ = best_of(waiting_);
    ready_key_ = best_of(ready_);
    return std::min(waiting_key_, ready_key_) < infinite_cost;
  }

  /// The results of the last `find_best`: `waiting_key` is the least f of a waiting node, and
  /// `best_key` is the g of the best ready node. An empty stage has the key `infinite_cost`.
  [[nodiscard]] Cost waiting_key() const { return waiting_key_; }
  [[nodiscard]] Cost best_key() const { return ready_key_; }
  [[nodiscard]] Node best_node() const { return ready_.best_node(); }

  /// Makes the first waiting node ready.
  void promote() {
    ready_.push({.key = waiting_key_ - waiting_.best_tie(), .tie = waiting_key_},
                waiting_.best_node());
    waiting_.pop();
  }

  void pop() { ready_.pop(); }

 private:
  BucketHeaps waiting_;
  BucketHeaps ready_;
  Cost bound_ = 0;
  Cost waiting_key_ = infinite_cost;
  Cost ready_key_ = infinite_cost;
};

}  // namespace waymark
