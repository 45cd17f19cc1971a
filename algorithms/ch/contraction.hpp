#pragma once

#include <vector>

#include "algorithms/ch/shrinking_graph.hpp"

namespace waymark {

/// Takes nodes from the graph, least important first, and adds the shortcuts that keep all
/// distances. Nodes that would cost too much go to the core. Returns all nodes, the core's last.
std::vector<Node> contract(ShrinkingGraph& graph, const AnyMap& map);

}  // namespace waymark
