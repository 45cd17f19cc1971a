// D* (Stentz 1994).
// Requires weights of 0 or more. Guarantees a shortest path on what the agent knows.

#include "algorithms/replanning/replanners.hpp"
#include "algorithms/replanning/stentz_search.hpp"

namespace waymark {
namespace {

std::unique_ptr<Replanner> prepare_dstar(const Setup& setup) {
  return std::visit(
      [&](const auto& map) { return replanner_on<StentzSearch>(setup, map, NoEstimate{}); },
      setup.map);
}

const Algorithms::Entry dstar_entry({
    .name = "dstar",
    .summary = "Dijkstra from the goal, repaired by waves of RAISE and LOWER states",
    .citation = "Stentz 1994, Optimal and efficient path planning for partially-known environments",
    .problem = "replanning",
    .promise = "optimal",
    .options = {open_list_option()},
    .assess = [](const Setup& setup) { return on_positive_map(setup, always_optimal(setup)); },
    .prepare = prepare_dstar,
});

}  // namespace
}  // namespace waymark
