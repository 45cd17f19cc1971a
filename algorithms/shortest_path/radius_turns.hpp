#pragma once

// The tuning of bidirectional Dijkstra. The two trees take turns, and in one turn a tree expands a
// whole range of keys. If they alternated after every node, each queue would have to keep an exact
// order, and longer turns save most of that sorting.

#include <algorithm>
#include <bit>
#include <cstdint>

#include "algorithms/search/priority.hpp"
#include "algorithms/shortest_path/bidirectional_search.hpp"

namespace waymark {

/// Returns the greatest key of a turn that starts at `key`. With `stride` rounded down to a power
/// of two, the turn ends just before its next multiple, because a bucket of the queue ends there
/// too.
inline Cost end_of_turn(Cost key, Cost stride) {
  return key | static_cast<Cost>(std::bit_floor(static_cast<std::uint64_t>(stride) | 1U) - 1);
}
/// Returns the greatest key of a tree's next turn. A turn grows the tree by about one arc, or by a
/// few percent of its radius if that is more.
inline Cost end_of_turn(const auto& tree) {
  return end_of_turn(tree.best_key(), std::max(tree.map().weights().median, tree.best_key() / 32));
}

/// The rule for `search_from_both_ends` by which the tree with the smaller frontier takes a whole
/// turn. Both trees must have an open node.
class RadiusTurns {
 public:
  Direction operator()(const auto& forward, const auto& backward) {
    const auto tree = [&]() -> auto& { return side_ == Direction::forward ? forward : backward; };
    if (tree().best_key() > last_key_) {
      side_ = smaller_frontier(forward, backward);
      last_key_ = end_of_turn(tree());
    }
    return side_;
  }

 private:
  Direction side_ = Direction::forward;
  Cost last_key_ = -1;
};

/// Takes one turn before the trees have met. A turn expands every node up to its last key, so the
/// queue need not sort them. Returns false if the tree has run out of nodes.
bool take_unsorted_turn(auto& tree, const auto& other, Meeting& meeting) {
  const auto has_open = [&] { return tree.has_open(/*exact_from=*/infinite_cost); };
  if (!has_open()) return false;
  const Cost least_weight = tree.map().weights().least;
  for (Cost last_key = end_of_turn(tree); tree.best_key() <= last_key;) {
    if (const Node node = tree.best(); other.is_reached(node)) [[unlikely]] {
      meeting.offer(node, tree.g(node) + other.g(node));
      // The trees have met, but the turn must finish the unsorted bucket that it has begun. On a
      // map with zero-weight arcs it can end at once, because every bucket is sorted there, and it
      // should, because any number of nodes may share this key.
      if (least_weight == 0) return true;
      last_key = end_of_turn(tree.best_key(), least_weight);
    }
    tree.expand_best(by_distance, [&](Node head, Cost) { other.prefetch(head); });
    meeting.note_open(tree, other);
    if (!has_open()) return false;
  }
  return true;
}

/// Grows both trees until they have a node in common, or until one runs out of nodes. No stopping
/// rule can hold before that, and this is most of the search.
void grow_until_trees_meet(auto& forward, auto& backward, Meeting& meeting) {
  bool has_open = true;
  search_from_both_ends(
      forward, backward, smaller_frontier, [&] { return !has_open || meeting.node != no_node; },
      [&](auto& tree, const auto& other, Direction) {
        has_open = take_unsorted_turn(tree, other, meeting);
      });
}

}  // namespace waymark
