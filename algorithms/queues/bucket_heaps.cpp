#include "algorithms/queues/bucket_heaps.hpp"

#include <utility>

namespace waymark {

BucketHeaps::BucketHeaps(const WeightProfile& weights, std::size_t node_count)
    : least_width_bits_(
          static_cast<int>(std::bit_width(static_cast<std::uint64_t>(weights.median / 256)))),
      items_(1),
      roots_(std::bit_floor(std::clamp<std::size_t>(node_count, 1 << 10, 1 << 17)), none),
      occupied_(roots_.size() / word_bits) {}

void BucketHeaps::clear(Cost first_key) {
  for (Link link = 1; link <= last_used_; ++link) {
    const auto bucket = static_cast<std::size_t>(items_[link].priority.key >> width_bits_);
    roots_[bucket] = none;
    occupied_[bucket / word_bits] = 0;
    items_[link].next = link + 1;
  }
  items_.back().next = none;
  free_ = items_.size() > 1 ? 1 : none;
  last_used_ = none;
  size_ = 0;
  width_bits_ = least_width_bits_;
  widen_for(first_key);
}

BucketHeaps::Link BucketHeaps::take_all() {
  Link taken = none;
  for (std::size_t word = first_word_; size_ > 0; ++word) {
    for (auto bits = std::exchange(occupied_[word], 0); bits != 0; bits &= bits - 1) {
      Link list = std::exchange(
          roots_[(word * word_bits) + static_cast<std::size_t>(std::countr_zero(bits))], none);
      while (list != none) {
        Item& item = items_[list];
        if (item.child == none) {
          const Link lone = std::exchange(list, item.next);
          item.next = std::exchange(taken, lone);
          --size_;
        } else {
          // A rotation lifts the first child into the list, so that no stack is needed.
          const Link child = item.child;
          item.child = std::exchange(items_[child].next, list);
          list = child;
        }
      }
    }
  }
  first_word_ = occupied_.size();
  return taken;
}

void BucketHeaps::widen_for(Cost key) {
  Link taken = take_all();
  while (static_cast<std::size_t>(key >> width_bits_) >= roots_.size() * 7 / 8) ++width_bits_;
  while (taken != none) add_to_bucket(std::exchange(taken, items_[taken].next));
}

void BucketHeaps::add_free_items() {
  const std::size_t used = items_.size();
  items_.resize(2 * used);
  for (std::size_t link = items_.size() - 1; link >= used; --link) {
    items_[link].next = std::exchange(free_, static_cast<Link>(link));
  }
}

BucketHeaps::Link BucketHeaps::meld(Link first, Link second) {
  const auto entry = [&](Link link) {
    return QueueEntry{.priority = items_[link].priority, .node = items_[link].node};
  };
  const Link swap = (first ^ second) * Link{comes_before(entry(second), entry(first))};
  const Link winner = first ^ swap;
  const Link loser = second ^ swap;
  items_[loser].next = std::exchange(items_[winner].child, loser);
  return winner;
}

// The two passes of a pairing heap (Fredman, Sedgewick, Sleator and Tarjan): meld the trees in
// pairs, and then meld the pairs from back to front.
BucketHeaps::Link BucketHeaps::meld_all(Link first) {
  Link pairs = none;
  while (first != none) {
    const Link second = items_[first].next;
    const Link rest = second == none ? none : items_[second].next;
    const Link pair = second == none ? first : meld(first, second);
    items_[pair].next = std::exchange(pairs, pair);
    first = rest;
  }
  Link root = std::exchange(pairs, items_[pairs].next);
  while (pairs != none) root = meld(root, std::exchange(pairs, items_[pairs].next));
  items_[root].next = none;
  return root;
}

}  // namespace waymark
