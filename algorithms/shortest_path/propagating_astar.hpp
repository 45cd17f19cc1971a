#pragma once

#include <memory>

#include "algorithms/shortest_path/tree_solvers.hpp"
#include "algorithms/shortest_path/weighted_f.hpp"

namespace waymark {

/// A* with `reopen: propagate`. When a closed node gets a cheaper path, the improvement goes down
/// through its closed descendants, in order of g, before any other open node is expanded.
inline std::unique_ptr<Solver> propagating_astar(const Setup& setup, const Heuristic& heuristic,
                                                 WeightedF f) {
  const auto search = [f](auto& tree, const auto& estimate, Query query, Answer& answer) {
    const auto h = estimate.towards(query.target);
    const auto reopened_first = [&, h](Node node, Cost g) {
      return tree.is_reopened(node) ? Priority{.key = 0, .tie = g} : f(tree, node, g, h(node));
    };
    tree.start(query.source, reopened_first);
    while (tree.has_open() && tree.best() != query.target) {
      const Node node = tree.best();
      answer.f_tally.add(tree.is_reopened(node) ? f(tree, node, tree.g(node), h(node)).key
                                                : tree.best_key());
      tree.expand_best(reopened_first);
    }
    tree.report(query.target, answer);
  };
  return guided_solver<Keys::may_fall, Reopen::yes>(setup, heuristic, search);
}

}  // namespace waymark
