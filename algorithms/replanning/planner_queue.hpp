#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "algorithms/queues/indexed_buckets.hpp"
#include "algorithms/queues/indexed_heap.hpp"
#include "algorithms/search/counters.hpp"
#include "algorithms/search/observer.hpp"

namespace waymark {

/// An open list that lasts from one search to the next, and counts the work of each.
template <class Queue>
class PlannerQueue {
 public:
  template <class Map>
  PlannerQueue(const Map& map, Observer* observer, Direction direction)
      : queue_(map.weights(), map.node_count()),
        last_expanded_in_(map.node_count()),
        watcher_{observer, direction} {}

  void clear() {
    queue_.clear();
    percolates_ = 0;
  }

  [[nodiscard]] bool contains(Node node) const { return queue_.contains(node); }

  /// Finds the best entry, and returns whether there is one. It stays valid until the list is
  /// changed. The queue may update keys with `priority_of(node)`.
  bool find_best(const auto& priority_of) { return queue_.find_best(priority_of); }
  [[nodiscard]] QueueEntry best() const { return queue_.best(); }
  void pop() { queue_.pop(); }

  /// Gives the best node a later priority, because the agent has moved since its key was computed.
  void postpone_best(Priority priority) { queue_.move_best(priority); }

  /// Inserts a node, or moves it because its costs have changed.
  void put(Priority priority, Node node) {
    queue_.put(priority, node);
    ++counters_.generated;
    counters_.queue_peak = std::max(counters_.queue_peak, static_cast<std::int64_t>(queue_.size()));
  }

  void remove(Node node) { queue_.remove(node); }

  void count_expansion(Node node, Cost g) {
    ++counters_.expansions;
    counters_.reexpansions += std::exchange(last_expanded_in_[node], search_) == search_ ? 1 : 0;
    if (watcher_.observer != nullptr) [[unlikely]]
      watcher_.expanded(node, g);
  }

  /// Ends a search, and returns its work.
  Counters take_counters() {
    ++search_;
    if constexpr (requires { queue_.percolates(); }) {
      counters_.percolates = queue_.percolates() - std::exchange(percolates_, queue_.percolates());
    }
    return std::exchange(counters_, {});
  }

 private:
  Queue queue_;
  NodeArray<std::uint32_t> last_expanded_in_;
  std::uint32_t search_ = 1;
  std::int64_t percolates_ = 0;
  Counters counters_;
  Observed watcher_;
};

}  // namespace waymark
