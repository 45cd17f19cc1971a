// Bidirectional Dijkstra, with the smaller frontier going next (Pohl 1971).
// Requires weights of 0 or more. Guarantees a shortest path.

#include <algorithm>
#include <bit>

#include "algorithms/shortest_path/meeting.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

// The last key before the next multiple of the greatest power of two in `stride`.
Cost rounded_up(Cost key, Cost stride) {
  return key | static_cast<Cost>(std::bit_floor(static_cast<std::uint64_t>(stride) | 1U) - 1);
}

// Grows `tree` by about one arc, or by a few percent of its radius if that is more. Until the trees
// have met, a turn expands all nodes up to a round key, so their order is free, which turns of one
// node would forbid. Returns false when no better meeting is possible.
bool take_turn(auto& tree, auto& other, Meeting& meeting) {
  const bool have_met = meeting.node != no_node;
  const Cost exact_from = have_met ? 0 : infinite_cost;
  const WeightProfile& weights = tree.map().weights();
  if (!tree.has_open(exact_from) || (have_met && !other.has_open())) return false;
  const Cost other_radius = have_met ? other.best_key() : 0;
  Cost last_key = rounded_up(tree.best_key(), std::max(weights.median, tree.best_key() / 32));

  while (tree.best_key() <= last_key) {
    if (const Node node = tree.best(); other.is_reached(node)) [[unlikely]] {
      meeting.offer(node, tree.g(node) + other.g(node));
      // With free arcs, any number of nodes may share this key, and no bucket is unsorted.
      if (!have_met && weights.least == 0) return true;
      if (!have_met) last_key = rounded_up(tree.best_key(), weights.least);
    }
    if (have_met && tree.best_key() + other_radius >= meeting.cost) return false;
    tree.expand_best(by_distance, [&](Node head, Cost) { other.prefetch(head); });
    meeting.note_open(tree, other);
    if (!tree.has_open(exact_from)) return false;
  }
  return true;
}

struct BidirectionalDijkstra {
  void operator()(auto& forward, auto& backward, Query query, Answer& answer) const {
    forward.start(query.source, by_distance);
    backward.start(query.target, by_distance);
    Meeting meeting(query);
    for (bool goes_on = true; goes_on;) {
      const bool is_forward = forward.open_count() <= backward.open_count();
      goes_on =
          take_turn(is_forward ? forward : backward, is_forward ? backward : forward, meeting);
    }
    meeting.report(forward, backward, answer);
  }
};

std::unique_ptr<Solver> prepare(const Setup& setup) {
  return with_trees<Keys::are_distances>(setup, [](const auto&, const auto& make_tree) {
    return solver_of(BidirectionalDijkstra{}, make_tree(Direction::forward),
                     make_tree(Direction::backward));
  });
}

const Algorithms::Entry entry({
    .name = "bidirectional-dijkstra",
    .summary = "Grows a tree from each end, until no better meeting is possible",
    .citation = "Pohl 1971, Bi-directional search",
    .promise = "optimal",
    .options = {queue_option()},
    .assess = always_optimal,
    .prepare = prepare,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
