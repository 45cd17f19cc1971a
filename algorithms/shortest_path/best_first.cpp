// Greedy best-first search (Doran and Michie 1966).
// Requires a heuristic. Guarantees some path, but may fail with `cone`, which requires a grid.
// When a cheaper path to an open node is found, the node takes that path but keeps its priority.

#include <cstdlib>

#include "algorithms/shortest_path/ties.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

constexpr auto any_successor = [](const auto&, Node, Node) { return AllowAll{}; };

// Allows only three moves: the one that points most nearly at the target, and the two beside it.
constexpr auto successors_in_cone = [](const Grid& grid, Node tail, Node target) {
  const Cell from = grid.cell_of(tail);
  const Cell to = grid.cell_of(target);
  const std::int64_t reach = std::abs(to.x - from.x) + std::abs(to.y - from.y);
  // That move has a component along an axis if the target is within 67.5 degrees of the axis. The
  // test is exact, because the tangent of 67.5 degrees is 1 + sqrt 2.
  const auto heading = [&](std::int64_t along) -> std::int64_t {
    const std::int64_t across = reach - std::abs(along);
    if (reach * reach < 2 * across * across) return 0;
    return along > 0 ? 1 : -1;
  };
  return [&grid, from, ahead = Cell{heading(to.x - from.x), heading(to.y - from.y)}](Node head) {
    const Cell next = grid.cell_of(head);
    return ((next.x - from.x) * ahead.x) + ((next.y - from.y) * ahead.y) > 0;
  };
};

template <class Successors>
struct BestFirst {
  Ties ties;
  Successors successors;

  void operator()(auto& tree, const auto& estimate, Query query, Answer& answer) const {
    const auto by_h = [&, h = estimate.towards(query.target)](Node node, Cost g) {
      return FixedPriority{{.key = h(node), .tie = ties(tree, node, infinite_cost - g)}};
    };
    tree.start(query.source, by_h);
    while (tree.has_open() && tree.best() != query.target) {
      tree.expand_best(by_h, {}, successors(tree.map(), tree.best(), query.target));
    }
    tree.report(query.target, answer);
  }
};

bool has_cone(const Setup& setup) { return setup.options.choice("cone") == "yes"; }

Applicability assess_best_first(const Setup& setup) {
  Applicability applicability = chosen_heuristic(setup).applicability(
      has_cone(setup) ? Guarantee::may_fail() : Guarantee::some_path());
  if (has_cone(setup) && !skip_reason_unless<Grid>(setup.map).empty()) {
    applicability.skip_reason = "a cone of directions needs a grid";
  }
  return applicability;
}

std::unique_ptr<Solver> prepare_best_first(const Setup& setup) {
  const auto bind = [&]<class Map>(const Map& /*map*/, const auto& make_tree, auto estimate) {
    const auto solver_with = [&]<class Successors>(Successors successors) {
      return solver_of(BestFirst<Successors>{Ties(setup), successors},
                       make_tree(Direction::forward), std::move(estimate));
    };
    if constexpr (std::invocable<decltype(successors_in_cone), const Map&, Node, Node>) {
      if (has_cone(setup)) return solver_with(successors_in_cone);
    }
    return solver_with(any_successor);
  };
  return with_guided_trees<Keys::may_fall>(setup, chosen_heuristic(setup), bind);
}

const Algorithms::Entry best_first_entry({
    .name = "best-first",
    .summary = "Expands the node that looks nearest to the target, by h alone",
    .citation = "Doran and Michie 1966, Experiments with the Graph Traverser program",
    .promise = "some path; may fail with cone",
    .options = {heuristic_option(),
                {.name = "cone",
                 .domain = Choices{"no", "yes"},
                 .default_value = "no",
                 .help = "whether it tries only the three directions that face the target"},
                Ties::option(),
                queue_option()},
    .assess = assess_best_first,
    .prepare = prepare_best_first,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
