#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/queues/entry.hpp"

namespace waymark {

/// A 4-ary heap.
class Heap {
 public:
  void clear(Cost /*first_key*/ = 0) {
    entries_.clear();
    percolates_ = 0;
  }

  void push(Priority priority, Node node) {
    entries_.emplace_back();
    sift_up(entries_.size() - 1, {.priority = priority, .node = node});
  }

  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead /*look_ahead*/, Cost /*exact_from*/) {
    while (!empty() && is_stale(best_node())) pop();
    return !empty();
  }

  [[nodiscard]] bool empty() const { return entries_.empty(); }
  [[nodiscard]] const std::vector<QueueEntry>& entries() const { return entries_; }
  [[nodiscard]] const QueueEntry& best() const { return entries_.front(); }
  [[nodiscard]] Node best_node() const { return best().node; }
  [[nodiscard]] Cost best_key() const { return best().priority.key; }

  /// The number of times that an entry has moved up or down one level, since `clear`.
  [[nodiscard]] std::int64_t percolates() const { return percolates_; }

  // A bottom-up deletion: the last entry probably belongs near the bottom, so the hole is moved all
  // the way down, and the entry is sifted up from there.
  void pop() {
    const QueueEntry last = entries_.back();
    entries_.pop_back();
    if (empty()) return;
    std::size_t hole = 0;
    for (std::size_t first = 1; first < entries_.size(); first = (hole * arity) + 1) {
      const std::size_t child = best_of_siblings(first);
      entries_[hole] = entries_[child];
      hole = child;
      ++percolates_;
    }
    sift_up(hole, last);
  }

 private:
  static constexpr std::size_t arity = 4;

  [[nodiscard]] std::size_t best_of_siblings(std::size_t first) const {
    const auto better = [&](std::size_t left, std::size_t right) {
      return left + ((right - left) * std::size_t{comes_before(entries_[right], entries_[left])});
    };
    const auto sibling = [&](std::size_t offset) {
      return std::min(first + offset, entries_.size() - 1);
    };
    return better(better(first, sibling(1)), better(sibling(2), sibling(3)));
  }

  void sift_up(std::size_t hole, const QueueEntry& entry) {
    while (hole > 0 && comes_before(entry, entries_[(hole - 1) / arity])) {
      entries_[hole] = entries_[(hole - 1) / arity];
      hole = (hole - 1) / arity;
      ++percolates_;
    }
    entries_[hole] = entry;
  }

  std::vector<QueueEntry> entries_;
  std::int64_t percolates_ = 0;
};

}  // namespace waymark
