// Depth-first search with open and closed lists (Luger 2009).
// Requires nothing. Guarantees some path.

#include "algorithms/shortest_path/blind_search.hpp"

namespace waymark {
namespace {

const Algorithms::Entry depth_first_entry({
    .name = "depth-first",
    .summary = "Puts each node's new successors at the front of the open list",
    .citation = "Luger 2009, Artificial intelligence: structures and strategies for complex "
                "problem solving",
    .promise = "some path",
    .assess =
        [](const Setup& /*setup*/) { return Applicability{.guarantee = Guarantee::some_path()}; },
    .prepare = blind_solver<LifoQueue>,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
