// Dijkstra's algorithm (Dijkstra 1959).
// Requires weights of 0 or more. Guarantees a shortest path.

#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

struct Dijkstra {
  void operator()(auto& tree, Query query, Answer& answer) const {
    tree.start(query.source, by_distance);
    // Every node nearer than the target is expanded, so order matters only from there on.
    while (tree.has_open(/*exact_from=*/tree.g(query.target)) && tree.best() != query.target) {
      tree.expand_best(by_distance);
    }
    tree.report(query.target, answer);
  }
};

std::unique_ptr<Solver> prepare_dijkstra(const Setup& setup) {
  return tree_solver<Keys::are_distances>(setup, Dijkstra{});
}

const Algorithms::Entry dijkstra_entry({
    .name = "dijkstra",
    .summary = "Expands nodes in order of their distance from the source",
    .citation = "Dijkstra 1959, A note on two problems in connexion with graphs",
    .promise = "optimal",
    .options = {queue_option()},
    .assess = always_optimal,
    .prepare = prepare_dijkstra,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
