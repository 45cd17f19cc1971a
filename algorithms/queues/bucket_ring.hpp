#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "algorithms/queues/bucket.hpp"
#include "algorithms/queues/entry.hpp"
#include "algorithms/queues/heap.hpp"

namespace waymark {

/// The tuned queue for keys that do not fall: a ring of 64 buckets, each sorted when it becomes the
/// current one. Entries that do not fit the ring are diverted to a heap, so any keys are served
/// correctly.
class BucketRing {
 public:
  static constexpr bool looks_ahead = true;

  /// `least_rise` is a lower bound on how far a node's key lies above its parent's.
  BucketRing(const WeightProfile& weights, Cost least_rise);

  void clear(Cost first_key);

  void push(Priority priority, Node node) {
    const Cost number = priority.key >> width_bits_;
    if (static_cast<std::uint64_t>(number - first_open_) >= open_buckets_) [[unlikely]] {
      divert(priority, node);
      return;
    }
    const auto entry = PackedEntry::of(priority.key & offset_mask_, priority.tie, node);
    if (number != current_) {
      bucket_at(number).push(entry);
    } else if (entry > current().top()) [[unlikely]] {
      insert_in_current(priority, node);
    } else {
      current().push(entry);
    }
  }

  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead look_ahead, Cost exact_from) {
    const auto sort_if_needed = [&] {
      if (exact_from >= unsorted_below_) return;
      unsorted_below_ = 0;
      current().filter_and_sort([&](Node node) {
        look_ahead(node);
        return !is_stale(node);
      });
    };
    sort_if_needed();
    for (;; pop()) {
      while (current().empty()) [[unlikely]] {
        if (!advance()) return false;
        sort_if_needed();
      }
      if (!is_stale(best_node())) [[likely]]
        return true;
    }
  }

  [[nodiscard]] Node best_node() const { return current().top().node(); }
  [[nodiscard]] Cost best_key() const { return current_start_ + current().top().offset(); }
  void pop() { current().pop(); }

 private:
  static constexpr Cost ring_size = 64;

  static std::size_t slot_of(Cost number) { return static_cast<std::size_t>(number) % ring_size; }
  Bucket& bucket_at(Cost number) { return ring_[slot_of(number)]; }
  [[nodiscard]] Bucket& current() const { return *current_bucket_; }

  /// Moves on from the empty current bucket. Returns false if the queue is empty.
  bool advance();
  void enter(Cost number);
  void insert_in_current(Priority priority, Node node);
  void divert(Priority priority, Node node);

  int width_bits_;
  Cost offset_mask_;
  /// Whether buckets are so narrow that no node can improve another in the same one.
  bool order_is_optional_;

  /// The number of the current bucket. Bucket n holds the keys whose high bits are n.
  Cost current_ = 0;
  Cost current_start_ = 0;
  /// The range of buckets that accept new entries. It leaves out the current bucket while that
  /// bucket's entries are in the heap.
  Cost first_open_ = 0;
  std::uint64_t open_buckets_ = ring_size;
  /// The current bucket must be sorted if the caller's `exact_from` is below this key. It is 0 once
  /// the bucket has been sorted.
  Cost unsorted_below_ = 0;
  Heap diverted_;
  std::vector<Bucket> ring_{ring_size};
  Bucket* current_bucket_ = ring_.data();
};

}  // namespace waymark
