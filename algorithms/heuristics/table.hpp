#pragma once

#include "algorithms/core/node_table.hpp"
#include "algorithms/heuristics/heuristic.hpp"

namespace waymark {

/// The heuristic whose h is a node's value, whatever the target. It refuses a null table, and one
/// that does not give each of the map's nodes one value.
Heuristic table_heuristic(const NodeTable* table, const AnyMap& map);

}  // namespace waymark
