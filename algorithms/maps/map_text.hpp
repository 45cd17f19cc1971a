#pragma once

#include <string>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// Returns a node's short name: "x,y" for a cell, and otherwise its id.
std::string name_of(const AnyMap& map, Node node);

/// Returns a node's name for use in a sentence: "node 7", or "cell [3, 4]".
std::string describe_node(const AnyMap& map, Node node);

/// Formats a cost in the map's unit, with at most six decimals.
std::string cost_text(const AnyMap& map, Cost cost);

}  // namespace waymark
