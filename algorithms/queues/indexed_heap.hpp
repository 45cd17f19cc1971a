#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/maps/node_array.hpp"
#include "algorithms/queues/entry.hpp"

namespace waymark {

/// A binary heap that holds each node at most once, so that any can be moved or removed.
class IndexedHeap {
 public:
  IndexedHeap(const WeightProfile& /*weights*/, std::size_t node_count) : places_(node_count) {}

  void clear() {
    entries_.clear();
    percolates_ = 0;
  }

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] bool find_best(const auto& /*priority_of*/) const { return !empty(); }
  [[nodiscard]] const QueueEntry& best() const { return entries_.front(); }

  [[nodiscard]] bool contains(Node node) const {
    return places_[node] < entries_.size() && entries_[places_[node]].node == node;
  }

  /// Inserts a node, or changes its priority.
  void put(Priority priority, Node node) {
    const QueueEntry entry{.priority = priority, .node = node};
    if (contains(node)) {
      settle(places_[node], entry);
    } else {
      entries_.emplace_back();
      sift_up(entries_.size() - 1, entry);
    }
  }

  void pop() { remove(best().node); }
  void move_best(Priority priority) { sift_down(0, {.priority = priority, .node = best().node}); }

  /// Removes a node, which must be in the heap.
  void remove(Node node) {
    const std::size_t hole = places_[node];
    const QueueEntry last = entries_.back();
    entries_.pop_back();
    if (hole < entries_.size()) settle(hole, last);
  }

  /// The number of exchanges of a parent and a child, since `clear`.
  [[nodiscard]] std::int64_t percolates() const { return percolates_; }

 private:
  void place(std::size_t hole, const QueueEntry& entry) {
    entries_[hole] = entry;
    places_[entry.node] = static_cast<std::uint32_t>(hole);
  }

  void settle(std::size_t hole, const QueueEntry& entry) {
    if (hole > 0 && comes_before(entry, entries_[(hole - 1) / 2])) {
      sift_up(hole, entry);
    } else {
      sift_down(hole, entry);
    }
  }

  void sift_up(std::size_t hole, const QueueEntry& entry) {
    for (; hole > 0 && comes_before(entry, entries_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
      place(hole, entries_[(hole - 1) / 2]);
      ++percolates_;
    }
    place(hole, entry);
  }

  void sift_down(std::size_t hole, const QueueEntry& entry) {
    const std::size_t last = entries_.size() - 1;
    for (std::size_t child = (2 * hole) + 1; child <= last; child = (2 * hole) + 1) {
      child += std::size_t{comes_before(entries_[std::min(child + 1, last)], entries_[child])};
      if (!comes_before(entries_[child], entry)) break;
      place(hole, entries_[child]);
      ++percolates_;
      hole = child;
    }
    place(hole, entry);
  }

  std::vector<QueueEntry> entries_;
  /// Each node's position in `entries_`. It is meaningful only for nodes in the heap, so `clear`
  /// need not reset it.
  NodeArray<std::uint32_t> places_;
  std::int64_t percolates_ = 0;
};

}  // namespace waymark
