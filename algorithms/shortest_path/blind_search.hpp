#pragma once

#include "algorithms/queues/arrival_queue.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {

/// An uninformed search, whose order is set by its queue alone. A node keeps the first path that
/// reaches it.
template <class Queue>
struct BlindSearch {
  void operator()(auto& tree, Query query, Answer& answer) const {
    const auto is_new = [&](Node node) { return !tree.is_reached(node); };
    // The queue ignores priorities. This one only shows an observer where a node stands in it.
    const auto by_arrival = [&](Node, Cost) {
      return Priority{.key = 0, .tie = Queue::rank_of(tree.counters())};
    };
    tree.start(query.source, by_arrival);
    while (tree.has_open() && tree.best() != query.target) tree.expand_best(by_arrival, {}, is_new);
    tree.report(query.target, answer);
  }
};

template <class Queue>
std::unique_ptr<Solver> blind_solver(const Setup& setup) {
  return with_watched_map(setup, [](const auto& map, auto make_watcher) {
    return solver_of(BlindSearch<Queue>{},
                     SearchTree(map, Queue(), make_watcher(Direction::forward)));
  });
}

}  // namespace waymark
