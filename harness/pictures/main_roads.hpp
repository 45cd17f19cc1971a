#pragma once

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// An estimate of each node's reach (Gutman 2004): the most that a shortest path through it goes on
/// at both ends. Main roads have a high one, whether or not the map says which they are.
NodeArray<Cost> estimated_reach(const Graph& graph);

}  // namespace waymark
