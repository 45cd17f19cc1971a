#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Identifies the sequence of original arcs that an arc or a shortcut stands for. See
/// `Derivations`.
using WalkId = std::uint32_t;

/// An arc or a shortcut, as seen from one of its ends.
struct Link {
  Cost weight;
  Node other;
  WalkId walk;
};

inline bool is_lighter(const Link& first, const Link& second) {
  return std::tie(first.weight, first.other) < std::tie(second.weight, second.other);
}

/// A list of links for each node, lightest first, all in one pool.
class LinkLists {
 public:
  explicit LinkLists(std::size_t node_count) : lists_(node_count) {}

  /// Returns a node's links. The span is valid until the next `insert`.
  [[nodiscard]] std::span<const Link> operator[](Node node) const {
    return {pool_.data() + lists_[node].first, lists_[node].size};
  }

  /// Returns the link between `node` and `other`, or null if there is none.
  [[nodiscard]] const Link* find(Node node, Node other) const {
    for (const Link& link : (*this)[node]) {
      if (link.other == other) return &link;
    }
    return nullptr;
  }

  void insert(Node node, Link link) {
    List& list = lists_[node];
    if (list.size == list.room) move_to_end(list);
    Link* const first = &pool_[list.first];
    Link* hole = first + list.size++;
    for (; hole != first && is_lighter(link, hole[-1]); --hole) *hole = hole[-1];
    *hole = link;
  }

  void erase(Node node, Node other) {
    List& list = lists_[node];
    Link* const first = pool_.data() + list.first;
    std::uint32_t kept = 0;
    for (const Link link : (*this)[node]) {
      first[kept] = link;
      kept += std::uint32_t{link.other != other};
    }
    list.size = kept;
  }

  void clear(Node node) { lists_[node].size = 0; }

 private:
  struct List {
    std::size_t first;
    std::uint32_t size;
    std::uint32_t room;
  };

  void move_to_end(List& list) {
    const std::size_t first = pool_.size();
    list.room = std::max(2 * list.room, 4U);
    pool_.resize(first + list.room);
    std::copy_n(&pool_[list.first], list.size, &pool_[first]);
    list.first = first;
  }

  NodeArray<List> lists_;
  HugeVector<Link> pool_;
};

}  // namespace waymark
