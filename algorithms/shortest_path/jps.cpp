// Jump point search (Harabor and Grastien 2011), online. As in Harabor and Grastien 2014, it scans
// a word of cells at a time, and has no nodes on diagonals.
// Requires a grid with 8 moves and no corner cutting, water or congestion. Guarantees a shortest
// path.

#include <string>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/core/search_tree.hpp"
#include "algorithms/heuristics/estimates.hpp"
#include "algorithms/jumps/jump_map.hpp"
#include "algorithms/jumps/jump_path.hpp"
#include "algorithms/queues/bucket_heaps.hpp"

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

bool has_water(const Grid& grid) {
  for (std::size_t index = 0; index < grid.node_count(); ++index) {
    if (grid.terrain(node_at(index)) == Terrain::water) return true;
  }
  return false;
}

std::string refusal_of(const AnyMap& map) {
  const auto* grid = std::get_if<Grid>(&map);
  if (grid == nullptr) return "it needs a grid";
  if (!grid->rules().diagonals) return "it needs 'moves: 8'";
  if (grid->rules().corners != Corners::forbid) return "it needs 'corners: forbid'";
  if (grid->has_factors()) return "it needs moves whose costs are the same everywhere";
  if (has_water(*grid)) return "it needs a grid without water";
  return "";
}

Prospect assess(const Setup& setup) {
  // A grid that can get congested has its factors from the start, and any water is on its floor.
  std::string refusal = refusal_of(setup.map);
  if (refusal.empty() && setup.floor) refusal = refusal_of(*setup.floor);
  return {.guarantee = Guarantee::optimal(),
          .refusal = refusal,
          .heuristic = "octile",
          .records_f = true};
}

std::unique_ptr<Solver> prepare(const Setup& setup) {
  const Grid& grid = std::get<Grid>(setup.map);
  return with_watchers(setup.observer, [&](auto make_watcher) {
    JumpMap jumps(grid);
    // Keys never fall, but on most maps jumps spread them too thinly for the ring of buckets.
    BucketHeaps queue(jumps.weights(), jumps.node_count());
    return solver_of(
        JumpPointSearch{},
        SearchTree(std::move(jumps), std::move(queue), make_watcher(Direction::forward)),
        MoveDistance(grid, grid.rules().costs.diagonal), Path{});
  });
}

const Algorithms::Entry entry({
    .name = "jps",
    .summary = "A* that jumps over the cells where no shortest path needs to turn",
    .citation = "Harabor and Grastien 2014, Improving jump point search",
    .promise = "optimal",
    .assess = assess,
    .prepare = prepare,
});

}  // namespace
}  // namespace waymark
