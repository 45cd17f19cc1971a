#pragma once

#include <string>
#include <string_view>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// Returns a node's short name: "x,y" for a cell, and otherwise its id.
std::string name_of(const AnyMap& map, Node node);

/// Returns a node's id as results have it: a number, or the text that its file calls it by.
std::string id_text(const AnyMap& map, Node node);

/// Returns a node's name for use in a sentence: "node 7", or "cell [3, 4]".
std::string describe_node(const AnyMap& map, Node node);

/// Formats a cost in the map's unit, with at most six decimals, or six digits if it is tiny.
std::string cost_text(const AnyMap& map, Cost cost);

/// What a cost of 1 is on the map, such as "m". It is empty if that is not known.
std::string_view unit_name_of(const AnyMap& map);

/// Formats a cost with the name of its unit, if that is known.
std::string cost_with_unit(const AnyMap& map, Cost cost);

}  // namespace waymark
