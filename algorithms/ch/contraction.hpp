#pragma once

#include <vector>

#include "algorithms/ch/shrinking_graph.hpp"

namespace waymark {

/// Contracts the graph's nodes, least important first, and adds the shortcuts that preserve all
/// distances. Nodes that would be too expensive to contract stay in the core. Returns all nodes in
/// order of rank, with those of the core last.
std::vector<Node> contract(ShrinkingGraph& graph, const AnyMap& map);

}  // namespace waymark
