#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "algorithms/maps/node_array.hpp"
#include "algorithms/queues/bucket.hpp"
#include "algorithms/queues/heap.hpp"

namespace waymark {

/// The tuned counterpart of `IndexedHeap`, for keys that are lower bounds. Nodes wait in buckets,
/// which are unsorted lists that cover the whole range of keys. When a bucket becomes the current
/// one, its nodes' priorities are recomputed. Those that still belong in it are sorted, and the
/// others move to later buckets.
class IndexedBuckets {
 public:
  IndexedBuckets(const WeightProfile& weights, std::size_t node_count);

  void clear();

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool contains(Node node) const { return links_[node] != none; }

  /// Inserts a node, or changes its priority. An old entry becomes stale, and is dropped later.
  void put(Priority priority, Node node) {
    size_ += contains(node) ? 0U : 1U;
    place(priority, node);
  }

  /// Removes a node, which must be in the queue.
  void remove(Node node) {
    links_[node] = none;
    --size_;
  }

  /// Finds the best entry, and returns whether there is one. It stays valid until the queue is
  /// changed. `priority_of(node)` returns a node's current priority, which may be later than the
  /// one that it was inserted with, but never earlier.
  template <class PriorityOf>
  bool find_best(PriorityOf priority_of) {
    while (true) {
      is_best_in_heap_ = !heap_.empty() && (sorted_.empty() || comes_before(heap_.best(), top()));
      if (is_best_in_heap_ || !sorted_.empty()) [[likely]] {
        if (links_[best().node] == in_current) [[likely]]
          return true;
        drop_best();
      } else if (size_ == 0) {
        return false;
      } else {
        open_next_bucket(priority_of);
      }
    }
  }

  [[nodiscard]] QueueEntry best() const { return is_best_in_heap_ ? heap_.best() : top(); }

  void pop() {
    remove(best().node);
    drop_best();
  }

  void move_best(Priority priority) {
    const Node node = best().node;
    drop_best();
    place(priority, node);
  }

 private:
  using Link = std::uint32_t;
  static constexpr Link none = 0;
  static constexpr Link in_current = std::numeric_limits<Link>::max();
  static constexpr std::size_t word_bits = 64;

  struct Item {
    Node node;
    Link next;
  };

  template <class PriorityOf>
  void open_next_bucket(PriorityOf priority_of) {
    for (const Node node : take_first_list()) {
      const Priority priority = priority_of(node);
      if (priority.key >= current_end_) {
        add_to_bucket(priority.key, node);
        continue;
      }
      links_[node] = in_current;
      if (can_pack_) [[likely]] {
        sorted_.push(packed(priority, node));
      } else {
        heap_.push(priority, node);
      }
    }
    sorted_.filter_and_sort([](Node) { return true; });
  }

  void place(Priority priority, Node node) {
    if (priority.key >= current_end_) {
      add_to_bucket(priority.key, node);
    } else if (priority.key >= current_start_ && can_pack_ &&
               sorted_.top() > packed(priority, node)) {
      links_[node] = in_current;
      sorted_.push(packed(priority, node));
    } else {
      place_out_of_order(priority, node);
    }
  }

  void add_to_bucket(Cost key, Node node) {
    if (free_ == none || static_cast<std::size_t>(key >> width_bits_) >= lists_.size())
        [[unlikely]] {
      make_room_for(key);
    }
    const Link link = std::exchange(free_, items_[free_].next);
    items_[link].node = node;
    links_[node] = link;
    add_to_list(static_cast<std::size_t>(key >> width_bits_), link);
  }

  void add_to_list(std::size_t list, Link link) {
    items_[link].next = std::exchange(lists_[list], link);
    occupied_[list / word_bits] |= std::uint64_t{1} << (list % word_bits);
    first_word_ = std::min(first_word_, list / word_bits);
    last_word_ = std::max(last_word_, list / word_bits);
  }

  [[nodiscard]] PackedEntry packed(Priority priority, Node node) const {
    return PackedEntry::of(priority.key - current_start_, priority.tie, node);
  }

  [[nodiscard]] QueueEntry top() const {
    const PackedEntry& entry = sorted_.top();
    return {.priority = {.key = current_start_ + entry.offset(), .tie = entry.tie()},
            .node = entry.node()};
  }

  void drop_best() {
    if (is_best_in_heap_) [[unlikely]] {
      heap_.pop();
    } else {
      sorted_.pop();
    }
  }

  std::span<const Node> take_first_list();
  void place_out_of_order(Priority priority, Node node);
  /// Moves the nodes of the current bucket back into its unsorted list, so that no bucket is
  /// current.
  void put_back_current();
  void make_room_for(Cost key);
  /// Moves the nodes that `keep` accepts from list n to list n >> `shift`, and frees all other
  /// items.
  template <class Keep>
  void redistribute(int shift, Keep keep);

  int least_width_bits_;
  int width_bits_;
  /// For each node, its item in a list, `in_current` if it is in the current bucket, or `none` if
  /// it is not in the queue.
  NodeArray<Link> links_;
  std::size_t size_ = 0;

  std::vector<Item> items_;
  Link free_ = none;
  std::vector<Link> lists_;
  std::vector<std::uint64_t> occupied_;
  /// No word of `occupied_` before `first_word_` or after `last_word_` has a bit set.
  std::size_t first_word_ = 0;
  std::size_t last_word_ = 0;
  std::vector<Node> taken_;

  /// The range of keys of the current bucket. Its entries are in `sorted_`, except that a new entry
  /// which does not belong on top of that goes into `heap_`.
  Cost current_start_ = 0;
  Cost current_end_ = 0;
  /// Whether that range is narrow enough for a `PackedEntry`.
  bool can_pack_ = true;
  Bucket sorted_;
  Heap heap_;
  bool is_best_in_heap_ = false;
};

}  // namespace waymark
