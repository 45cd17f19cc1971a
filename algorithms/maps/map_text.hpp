#pragma once

#include <string>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// "x,y" for a cell, and otherwise the node's id.
std::string name_of(const AnyMap& map, Node node);

/// A node in a sentence: "node 7", or "cell [3, 4]".
std::string describe_node(const AnyMap& map, Node node);

/// A cost in the map's unit, to six decimals at most.
std::string cost_text(const AnyMap& map, Cost cost);

}  // namespace waymark
