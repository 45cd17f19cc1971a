#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "algorithms/queues/entry.hpp"
#include "algorithms/search/counters.hpp"

// Queues that ignore priorities, and serve nodes by their order of arrival. Each node may be pushed
// only once. For observers, `rank_of(work)` returns a `Priority::tie` that would give the same
// order, where `work` is the search's counters when the node is generated.

namespace waymark {

/// A first-in, first-out queue.
class FifoQueue {
 public:
  static constexpr bool looks_ahead = true;

  static Cost rank_of(const Counters& work) { return work.generated; }

  void clear(Cost /*first_key*/) {
    nodes_.clear();
    first_ = 0;
  }

  void push(Priority /*priority*/, Node node) { nodes_.push_back(node); }
  [[nodiscard]] bool find_best(const auto&... /*unused*/) const { return first_ < nodes_.size(); }
  [[nodiscard]] Node best_node() const { return nodes_[first_]; }
  void pop() { ++first_; }

 private:
  std::vector<Node> nodes_;
  std::size_t first_ = 0;
};

/// A stack that serves the successors of the latest expansion first, in the order in which they
/// were pushed.
class LifoQueue {
 public:
  static Cost rank_of(const Counters& work) {
    return ((max_nodes - work.expansions) * max_nodes) + work.generated;
  }

  void clear(Cost /*first_key*/) {
    nodes_.clear();
    arranged_ = 0;
  }

  void push(Priority /*priority*/, Node node) { nodes_.push_back(node); }

  bool find_best(const auto&... /*unused*/) {
    std::reverse(nodes_.begin() + arranged_, nodes_.end());
    arranged_ = std::ssize(nodes_);
    return !nodes_.empty();
  }

  [[nodiscard]] Node best_node() const { return nodes_.back(); }

  void pop() {
    nodes_.pop_back();
    --arranged_;
  }

 private:
  std::vector<Node> nodes_;
  std::ptrdiff_t arranged_ = 0;
};

}  // namespace waymark
