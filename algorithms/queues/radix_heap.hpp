#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "algorithms/queues/heap.hpp"

namespace waymark {

/// A radix heap (Ahuja, Mehlhorn, Orlin and Tarjan 1990). An entry's bucket is the highest bit in
/// which its key differs from the last minimum. Entries whose keys are at most that minimum are in
/// an ordinary heap, which orders their ties, and also allows keys that fall.
class RadixHeap {
 public:
  void clear() {
    for (std::vector<QueueEntry>& bucket : buckets_) bucket.clear();
    due_.clear();
    occupied_ = 0;
    last_key_ = 0;
  }

  void push(Priority priority, Node node) {
    if (priority.key <= last_key_) {
      due_.push(priority, node);
      return;
    }
    const auto bit = std::bit_width(static_cast<std::uint64_t>(priority.key ^ last_key_));
    buckets_[static_cast<std::size_t>(bit)].push_back({.priority = priority, .node = node});
    occupied_ |= std::uint64_t{1} << bit;
  }

  [[nodiscard]] bool empty() const { return due_.empty() && occupied_ == 0; }

  const QueueEntry& best() {
    if (due_.empty()) spread_first_bucket();
    return due_.best();
  }

  void pop() { due_.pop(); }

 private:
  // Redistributes the first bucket that has entries. Its keys agree with their minimum in the
  // bucket's bit and all higher ones, so every entry moves to a lower bucket or to the heap.
  void spread_first_bucket() {
    std::vector<QueueEntry>& bucket =
        buckets_[static_cast<std::size_t>(std::countr_zero(occupied_))];
    occupied_ &= occupied_ - 1;
    last_key_ = infinite_cost;
    for (const QueueEntry& entry : bucket) last_key_ = std::min(last_key_, entry.priority.key);
    for (const QueueEntry& entry : bucket) push(entry.priority, entry.node);
    bucket.clear();
  }

  std::array<std::vector<QueueEntry>, 64> buckets_;
  /// A bit for each bucket that has an entry.
  std::uint64_t occupied_ = 0;
  Heap due_;
  Cost last_key_ = 0;
};

}  // namespace waymark
