// Breadth-first search (Moore 1959).
// Requires nothing. Guarantees a path with the fewest arcs, which is a shortest path if all arcs
// have the same weight.

#include "algorithms/shortest_path/blind_search.hpp"

namespace waymark {
namespace {

Applicability assess_breadth_first(const Setup& setup) {
  const WeightProfile weights = weights_of(setup.map);
  return {.guarantee =
              weights.least == weights.greatest ? Guarantee::optimal() : Guarantee::some_path()};
}

const Algorithms::Entry breadth_first_entry({
    .name = "breadth-first",
    .summary = "Expands nodes in the order in which it finds them",
    .citation = "Moore 1959, The shortest path through a maze",
    .promise = "optimal if all arcs cost the same; otherwise some path",
    .assess = assess_breadth_first,
    .prepare = blind_solver<FifoQueue>,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
