// A* (Hart, Nilsson and Raphael 1968), and weighted A* (Pohl 1970).
// Requires a heuristic. If that is consistent, or is admissible and closed nodes are reopened,
// guarantees a path within `weight` times the shortest. Otherwise it guarantees some path.

#include "algorithms/shortest_path/propagating_astar.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"
#include "algorithms/shortest_path/weighted_f.hpp"

namespace waymark {
namespace {

/// `f` turns g and h into a priority, and so holds the weight and the rule for ties.
template <class F>
struct AStar {
  F f;

  void operator()(auto& tree, const auto& estimate, Query query, Answer& answer) const {
    const auto h = estimate.towards(query.target);
    const auto by_f = [&, h](Node node, Cost g) { return f(tree, node, g, h(node)); };
    tree.start(query.source, by_f);
    while (tree.has_open() && tree.best() != query.target) tree.expand_best(by_f);
    tree.report(query.target, answer);
  }
};

Applicability assess_astar(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  const bool is_bounded = heuristic.is_consistent ||
                          (heuristic.is_admissible && setup.options.choice("reopen") != "no");
  Applicability applicability = heuristic.applicability(
      is_bounded ? Guarantee::within(setup.options.real("weight")) : Guarantee::some_path());
  applicability.records_f = true;
  return applicability;
}

std::unique_ptr<Solver> prepare_astar(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  const double weight = setup.options.real("weight");
  const Ties ties(setup);
  // With a consistent h and a weight of 1, no closed node can be improved, so `reopen` makes no
  // difference.
  if (heuristic.is_consistent && weight == 1 && ties.goes_by_g()) {
    return tallying_solver<Keys::never_fall>(setup, heuristic, AStar<PlainF>{{ties}});
  }
  const std::string& reopen = setup.options.choice("reopen");
  const AStar<WeightedF> search{{weight, ties}};
  if (reopen == "propagate") return propagating_astar(setup, heuristic, search.f);
  if (reopen == "no" || (reopen == "auto" && heuristic.is_consistent)) {
    return tallying_solver<Keys::may_fall>(setup, heuristic, search);
  }
  return tallying_solver<Keys::may_fall, Reopen::yes>(setup, heuristic, search);
}

const Algorithms::Entry astar_entry({
    .name = "astar",
    .summary = "Expands nodes in order of g + weight * h",
    .citation =
        "Hart, Nilsson and Raphael 1968, A formal basis for the heuristic determination of minimum "
        "cost paths",
    .promise = "within a factor of weight if the heuristic is consistent, or is admissible and "
               "closed nodes are reopened; otherwise some path",
    .options = {{.name = "weight",
                 .domain = RealRange{1, WeightedF::greatest_weight},
                 .default_value = "1",
                 .help = "the factor on h, to six decimals"},
                heuristic_option(),
                {.name = "reopen",
                 .domain = Choices{"auto", "yes", "no", "propagate"},
                 .default_value = "auto",
                 .help = "what a cheaper path to a closed node does; auto reopens it unless the "
                         "heuristic is consistent"},
                Ties::option(),
                queue_option()},
    .assess = assess_astar,
    .prepare = prepare_astar,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
