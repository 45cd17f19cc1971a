// Best-first search on the convex downward and upward parabolas, XDP and XUP (Chen and Sturtevant
// 2019). Requires a consistent heuristic. Guarantees a path within `weight` times the shortest,
// and never reopens a node.

#include <algorithm>
#include <cmath>

#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

// Keys are integers, so a priority is kept in these parts of the least difference in cost.
constexpr double key_resolution = 1024;
// Up to this cost, a double still holds a priority to well within one of those parts.
constexpr Cost greatest_exact_cost = Cost{1} << 40;

struct ParabolaSearch {
  double w;
  bool is_downward;

  /// This is the paper's Phi, times w.
  [[nodiscard]] double priority(double g, double h) const {
    if (is_downward)
      return (g + ((2 * w - 1) * h) + std::sqrt(((g - h) * (g - h)) + (4 * w * g * h))) / 2;
    return (g + h + std::sqrt(((g + h) * (g + h)) + (4 * w * (w - 1) * h * h))) / 2;
  }

  void operator()(auto& tree, const auto& estimate, Query query, Answer& answer) const {
    const auto order = [&, h = estimate.towards(query.target)](Node node, Cost g) {
      // A node that cannot reach the target may have a huge h. A cap keeps h consistent.
      const Cost rest = std::min(h(node), greatest_exact_cost);
      const double phi = priority(static_cast<double>(g), static_cast<double>(rest));
      return Priority{.key = std::llround(phi * key_resolution), .tie = rest};
    };
    tree.start(query.source, order);
    while (tree.has_open() && tree.best() != query.target) tree.expand_best(order);
    tree.report(query.target, answer);
  }
};

Applicability assess_parabola(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  if (!heuristic.is_consistent || !heuristic.is_zero_at_target)
    return {.skip_reason = "its heuristic must be consistent, and 0 at the target"};
  if (std::visit([](const auto& map) { return map.weights().path_bound; }, setup.map) >
      greatest_exact_cost)
    return {.skip_reason = "its priorities would be rounded too much at such costs"};
  return heuristic.applicability(Guarantee::within(setup.options.real("weight")));
}

std::unique_ptr<Solver> prepare_parabola(const Setup& setup) {
  const ParabolaSearch search{.w = setup.options.real("weight"),
                              .is_downward = setup.options.choice("curve") == "downward"};
  return guided_solver<Keys::may_fall>(setup, chosen_heuristic(setup), search);
}

const Algorithms::Entry parabola_entry({
    .name = "parabola",
    .summary = "Best-first search on the priority XDP or XUP",
    .citation = "Chen and Sturtevant 2019, Conditions for avoiding node re-expansions in bounded "
                "suboptimal search",
    .promise = "within a factor of weight",
    .options = {{"weight", RealRange{1, 100}, "2", "the bound on the path's cost"},
                {"curve", Choices{"downward", "upward"}, "downward", "XDP is downward, XUP upward"},
                heuristic_option()},
    .assess = assess_parabola,
    .prepare = prepare_parabola,
});

}  // namespace
}  // namespace waymark
