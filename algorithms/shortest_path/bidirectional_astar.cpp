// Bidirectional A* with averaged potentials (Ikeda et al. 1994), in the order of BAE* (Sadhukhan
// 2013). Requires a consistent heuristic. Guarantees a shortest path.

#include "algorithms/shortest_path/bidirectional_search.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

// The order by g + (h_ahead - h_behind) / 2, where the second term is the averaged potential. The
// key is twice that sum, so that it stays an integer.
template <class H>
struct ByAveragedF {
  H ahead;
  H behind;

  Priority operator()(Node node, Cost g) const {
    const Cost h = ahead(node);
    return {.key = (2 * g) + h - behind(node), .tie = infinite_cost - g};
  }
};

struct BidirectionalAStar {
  void operator()(auto& forward, auto& backward, const auto& estimate, const auto& reversed,
                  Query query, Answer& answer) const {
    const auto to_target = estimate.towards(query.target);
    const auto from_source = reversed.towards(query.source);
    const ByAveragedF<decltype(to_target)> onward{to_target, from_source};
    const ByAveragedF<decltype(to_target)> back{from_source, to_target};
    forward.start(query.source, onward);
    backward.start(query.target, back);
    Meeting meeting(query);

    // The stopping rule is bidirectional Dijkstra's, on keys that count every cost twice.
    const auto can_stop = [&] {
      return !forward.has_open() || !backward.has_open() ||
             forward.best_key() + backward.best_key() >= 2 * meeting.cost;
    };
    const auto expand_best = [&](auto& tree, const auto& other, Direction direction) {
      const auto& order = direction == Direction::forward ? onward : back;
      answer.f_tally.add(tree.g(tree.best()) + order.ahead(tree.best()));
      meeting.expand_best(tree, other, order);
    };

    search_from_both_ends(forward, backward, smaller_frontier, can_stop, expand_best);
    meeting.report(forward, backward, answer);
  }
};

std::unique_ptr<Solver> prepare_bidirectional_astar(const Setup& setup) {
  return with_guided_trees<Keys::never_fall>(
      setup, chosen_heuristic(setup).as_bound(Direction::forward),
      [](const auto& /*map*/, const auto& make_tree, const auto& estimate) {
        return solver_of(BidirectionalAStar{}, make_tree(Direction::forward),
                         make_tree(Direction::backward), estimate, estimate.reversed());
      });
}

const Algorithms::Entry bidirectional_astar_entry({
    .name = "bidirectional-astar",
    .summary = "A* from each end, on the average of the two heuristics",
    .citation =
        "Ikeda et al. 1994, A fast algorithm for finding better routes by AI search techniques",
    .promise = "optimal",
    .options = {heuristic_option(), queue_option()},
    .assess = consistent_and_records_f,
    .prepare = prepare_bidirectional_astar,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
