#pragma once

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// Estimates each node's reach (Gutman 2004): over the shortest paths through the node, the
/// greatest distance from it to the nearer end. Main roads have a high reach, so a picture can
/// bring them out without knowing the classes of roads.
NodeArray<Cost> estimated_reach(const Graph& graph);

}  // namespace waymark
