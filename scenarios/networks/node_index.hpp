#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "algorithms/maps/node_array.hpp"
#include "algorithms/support/mixed.hpp"

namespace waymark {

/// Finds nodes by a 64-bit key, with open addressing. With `std::unordered_map`, whose lookups miss
/// the cache three times, half the time of reading a large edge list went here.
class NodeIndex {
 public:
  /// Returns the node with that key for which `is_it(node)` holds, or else stores and returns
  /// `make()`.
  template <class IsIt, class Make>
  Node find_or_add(std::uint64_t key, IsIt is_it, Make make) {
    if (2 * count_ >= slots_.size()) grow();
    Slot& slot = slot_for(key, is_it);
    if (slot.node == no_node) {
      slot = {.key = key, .node = make()};
      ++count_;
    }
    return slot.node;
  }

  void prefetch(std::uint64_t key) const {
    slots_.prefetch(node_at(mixed(key) & (slots_.size() - 1)));
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Node node = no_node;
  };

  template <class IsIt>
  Slot& slot_for(std::uint64_t key, IsIt is_it) {
    for (std::size_t place = mixed(key);; ++place) {
      Slot& slot = slots_[node_at(place & (slots_.size() - 1))];
      if (slot.node == no_node || (slot.key == key && is_it(slot.node))) return slot;
    }
  }

  void grow() {
    const NodeArray<Slot> old = std::exchange(slots_, NodeArray<Slot>(2 * slots_.size()));
    for (const Slot& slot : std::span(old.data(), old.size())) {
      if (slot.node != no_node) slot_for(slot.key, [](Node) { return false; }) = slot;
    }
  }

  NodeArray<Slot> slots_{64};
  std::size_t count_ = 0;
};

}  // namespace waymark
