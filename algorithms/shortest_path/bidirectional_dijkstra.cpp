// Bidirectional Dijkstra, with the smaller frontier going next (Pohl 1971).
// Requires weights of 0 or more. Guarantees a shortest path.

#include "algorithms/shortest_path/bidirectional_search.hpp"
#include "algorithms/shortest_path/radius_turns.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

struct BidirectionalDijkstra {
  void operator()(auto& forward, auto& backward, Query query, Answer& answer) const {
    forward.start(query.source, by_distance);
    backward.start(query.target, by_distance);
    Meeting meeting(query);

    // The stopping rule: a path that has not been seen yet costs at least the sum of the two least
    // keys.
    const auto can_stop = [&] {
      return !forward.has_open() || !backward.has_open() ||
             forward.best_key() + backward.best_key() >= meeting.cost;
    };
    const auto settle_best = [&](auto& tree, const auto& other, Direction) {
      meeting.offer(tree.best(), tree.best_key() + other.g(tree.best()));
      if (can_stop()) return;
      tree.expand_best(by_distance);
      meeting.note_open(tree, other);
    };

    grow_until_trees_meet(forward, backward, meeting);
    search_from_both_ends(forward, backward, RadiusTurns(), can_stop, settle_best);
    meeting.report(forward, backward, answer);
  }
};

std::unique_ptr<Solver> prepare_bidirectional_dijkstra(const Setup& setup) {
  return with_trees<Keys::are_distances>(setup, [](const auto&, const auto& make_tree) {
    return solver_of(BidirectionalDijkstra{}, make_tree(Direction::forward),
                     make_tree(Direction::backward));
  });
}

const Algorithms::Entry bidirectional_dijkstra_entry({
    .name = "bidirectional-dijkstra",
    .summary = "Grows a tree from each end, until no better meeting is possible",
    .citation = "Pohl 1971, Bi-directional search",
    .promise = "optimal",
    .options = {queue_option()},
    .assess = always_optimal,
    .prepare = prepare_bidirectional_dijkstra,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
