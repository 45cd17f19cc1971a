#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "algorithms/queues/entry.hpp"

namespace waymark {

/// The tuned queue for keys that may fall, as in greedy and weighted search: narrow buckets over
/// the whole range of keys. Most hold one entry; a crowded one is a pairing heap.
class BucketHeaps {
 public:
  BucketHeaps(const WeightProfile& weights, std::size_t node_count);

  void clear(Cost first_key);

  void push(Priority priority, Node node) {
    if (static_cast<std::size_t>(priority.key >> width_bits_) >= roots_.size()) [[unlikely]] {
      widen_for(priority.key);
    }
    if (free_ == none) [[unlikely]]
      add_free_items();
    const Link link = free_;
    free_ = items_[link].next;
    last_used_ = std::max(last_used_, link);
    items_[link] = {.priority = priority, .node = node, .next = none, .child = none};
    add_to_bucket(link);
  }

  template <class IsStale, class LookAhead>
  bool find_best(IsStale is_stale, LookAhead /*look_ahead*/, Cost /*exact_from*/) {
    for (; size_ > 0; pop()) {
      std::size_t word = first_word_;
      while (occupied_[word] == 0) ++word;
      first_word_ = word;
      best_bucket_ =
          (word * word_bits) + static_cast<std::size_t>(std::countr_zero(occupied_[word]));
      best_ = roots_[best_bucket_];
      if (items_[best_].next != none) best_ = roots_[best_bucket_] = meld_all(best_);
      if (!is_stale(best_node())) return true;
    }
    return false;
  }

  [[nodiscard]] Node best_node() const { return items_[best_].node; }
  [[nodiscard]] Cost best_key() const { return items_[best_].priority.key; }
  [[nodiscard]] Cost best_tie() const { return items_[best_].priority.tie; }

  void pop() {
    Item& item = items_[best_];
    roots_[best_bucket_] = item.child;
    occupied_[first_word_] ^= std::uint64_t{item.child == none} << (best_bucket_ % word_bits);
    item.next = free_;
    free_ = best_;
    --size_;
  }

 private:
  using Link = std::uint32_t;
  static constexpr Link none = 0;
  static constexpr std::size_t word_bits = 64;

  /// The root of a heap-ordered tree, in a list of such trees.
  struct Item {
    Priority priority;
    Node node;
    Link next;
    Link child;
  };

  /// Adds an item without children to the bucket of its key.
  void add_to_bucket(Link link) {
    const auto bucket = static_cast<std::size_t>(items_[link].priority.key >> width_bits_);
    items_[link].next = roots_[bucket];
    roots_[bucket] = link;
    occupied_[bucket / word_bits] |= std::uint64_t{1} << (bucket % word_bits);
    first_word_ = std::min(first_word_, bucket / word_bits);
    ++size_;
  }

  /// Joins a list of trees into one, and returns its root.
  Link meld_all(Link first);
  Link meld(Link first, Link second);
  /// Makes the buckets wide enough to cover `key`, and redistributes the items.
  void widen_for(Cost key);
  void add_free_items();
  /// Empties all buckets, and returns their items as one list, none of them with children.
  Link take_all();

  int least_width_bits_;
  int width_bits_ = 0;
  std::vector<Item> items_;
  Link free_ = none;
  /// The highest item that has been used since `clear`. Freed items are reused first, so the free
  /// list ends with all higher items, in order.
  Link last_used_ = none;
  /// Each bucket's list of trees.
  std::vector<Link> roots_;
  std::vector<std::uint64_t> occupied_;
  /// No earlier word of `occupied_` has a bit set.
  std::size_t first_word_ = 0;
  std::size_t size_ = 0;
  std::size_t best_bucket_ = 0;
  Link best_ = none;
};

}  // namespace waymark
