// Online jump point search (Harabor and Grastien 2011). As in Harabor and Grastien 2014, it scans a
// machine word of cells at a time, and prunes the intermediate jump points on diagonals.
// Requires a grid with 8 moves and no corner cutting, water or congestion. Guarantees a shortest
// path.

#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/estimates.hpp"
#include "algorithms/jps/jump_map.hpp"
#include "algorithms/jps/jump_path.hpp"
#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {
namespace {

struct JumpPointSearch {
  void operator()(auto& tree, const MoveDistance& octile, Path& jump_ends, Query query,
                  Answer& answer) const {
    const auto by_f = by_g_plus(octile.towards(query.target));
    tree.map().aim(query);
    tree.start(query.source, by_f);
    while (tree.has_open() && tree.best() != query.target) {
      answer.f_tally.add(tree.best_key());
      tree.expand_best(by_f);
    }

    answer.counters = tree.counters();
    if (!tree.is_reached(query.target)) return;
    answer.cost = tree.g(query.target);
    jump_ends.assign(1, query.target);
    tree.append_ancestors(query.target, jump_ends);
    fill_in_jumps(tree.map().grid(), jump_ends, answer.path);
  }
};

Applicability assess_jps(const Setup& setup) {
  return {.guarantee = Guarantee::optimal(),
          .skip_reason = skip_reason_unless_plain_grid(setup),
          .heuristic = "octile",
          .records_f = true};
}

std::unique_ptr<Solver> prepare_jps(const Setup& setup) {
  const Grid& grid = std::get<Grid>(setup.map);
  return with_watchers(setup.observer, [&](auto make_watcher) {
    JumpMap jumps(grid);
    // Keys never fall, but on most maps jumps spread them too thinly for a `BucketRing`.
    BucketHeaps queue(jumps.weights(), jumps.node_count());
    return solver_of(
        JumpPointSearch{},
        SearchTree(std::move(jumps), std::move(queue), make_watcher(Direction::forward)),
        MoveDistance(grid, grid.rules().costs.diagonal), Path{});
  });
}

const Algorithms::Entry jps_entry({
    .name = "jps",
    .summary = "A* that jumps over the cells where no shortest path needs to turn",
    .citation = "Harabor and Grastien 2014, Improving jump point search",
    .promise = "optimal",
    .assess = assess_jps,
    .prepare = prepare_jps,
});

}  // namespace
}  // namespace waymark
