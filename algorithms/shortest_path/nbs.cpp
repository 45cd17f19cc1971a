// Near-optimal bidirectional search (Chen, Holte, Zilles and Sturtevant 2017).
// Requires a consistent heuristic. Guarantees a shortest path.
// Each step takes the pair of a forward and a backward node with the least lower bound, max(f_F,
// f_B, g_F + g_B), and expands both.

#include <algorithm>

#include "algorithms/queues/staged_queue.hpp"
#include "algorithms/shortest_path/bidirectional_search.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

// Moves the first waiting node to the ready queue if its f is at most `bound`, and returns whether
// it did. Waiting nodes are ordered by f, and ready ones by g.
bool promote_one_within(Cost bound, auto& tree) {
  if (tree.queue().waiting_key() > bound) return false;
  tree.queue().promote();
  tree.has_open();
  return true;
}

// The paper's PrepareBest: raises `bound` until the best ready nodes of the two trees form a pair
// whose lower bound is at most `bound`. Returns false if no pair has one below `limit`.
bool prepare_best(auto& forward, auto& backward, Cost& bound, Cost limit) {
  if (!forward.has_open() || !backward.has_open()) return false;
  while (bound < limit) {
    const Cost both_g = forward.best_key() + backward.best_key();
    if (both_g <= bound) return true;
    const bool moved_forward = promote_one_within(bound, forward);
    if (!promote_one_within(bound, backward) && !moved_forward) {
      bound = std::min({forward.queue().waiting_key(), backward.queue().waiting_key(), both_g});
      forward.queue().raise_bound(bound);
      backward.queue().raise_bound(bound);
    }
  }
  return false;
}

struct Nbs {
  void operator()(auto& forward, auto& backward, const auto& estimate, const auto& reversed,
                  Query query, Answer& answer) const {
    const auto onward = by_g_plus(estimate.towards(query.target));
    const auto back = by_g_plus(reversed.towards(query.source));
    forward.start(query.source, onward);
    backward.start(query.target, back);
    Meeting meeting(query);
    Alternation sides;
    Cost bound = 0;

    // The stopping rule is tested before each pair: no pair has a lower bound under the best cost.
    const auto can_stop = [&] {
      return sides.is_forward_next() && !prepare_best(forward, backward, bound, meeting.cost);
    };
    const auto expand_best = [&](auto& tree, const auto& other, Direction direction) {
      const auto& order = direction == Direction::forward ? onward : back;
      answer.f_tally.add(order(tree.best(), tree.best_key()).key);
      meeting.expand_best(tree, other, order);
    };

    search_from_both_ends(forward, backward, sides, can_stop, expand_best);
    meeting.report(forward, backward, answer);
  }
};

std::unique_ptr<Solver> prepare_nbs(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup).as_bound(Direction::forward);
  return with_watched_map(setup, [&](const auto& map, auto make_watcher) {
    const auto make_tree = tree_maker(
        map.for_guided_search(), [&] { return StagedQueue(map.weights(), map.node_count()); },
        make_watcher);
    return heuristic.with_estimate(map, [&](const auto& estimate) {
      return solver_of(Nbs{}, make_tree(Direction::forward), make_tree(Direction::backward),
                       estimate, estimate.reversed());
    });
  });
}

const Algorithms::Entry nbs_entry({
    .name = "nbs",
    .summary =
        "Searches from both ends, a pair of nodes at a time, by a bound on paths through both",
    .citation =
        "Chen, Holte, Zilles and Sturtevant 2017, Front-to-end bidirectional heuristic search with "
        "near-optimal node expansions",
    .promise = "optimal",
    .options = {heuristic_option()},
    .assess = consistent_and_records_f,
    .prepare = prepare_nbs,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
