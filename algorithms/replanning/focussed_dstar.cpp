// Focussed D*, with minimal initialisation (Stentz 1995).
// Requires a consistent heuristic. Guarantees a shortest path on what the agent knows.

#include "algorithms/replanning/replanners.hpp"
#include "algorithms/replanning/stentz_search.hpp"

namespace waymark {
namespace {

const Algorithms::Entry focussed_dstar_entry({
    .name = "focussed-dstar",
    .summary = "D* whose waves a heuristic steers towards the agent",
    .citation = "Stentz 1995, The Focussed D* algorithm for real-time replanning",
    .problem = "replanning",
    .promise = "optimal",
    .options = {heuristic_option(), open_list_option()},
    .assess = [](const Setup& setup) { return on_positive_map(setup, needs_consistency(setup)); },
    .prepare = guided_replanner<StentzSearch, Direction::backward>,
});

}  // namespace
}  // namespace waymark
