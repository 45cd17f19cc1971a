#pragma once

#include <vector>

#include "algorithms/maps/map.hpp"
#include "scenarios/formats/values.hpp"
#include "scenarios/networks/coordinates.hpp"
#include "scenarios/networks/named_pairs.hpp"
#include "scenarios/queries/task.hpp"
#include "scenarios/yaml/field.hpp"

// Maps and queries that are written in the experiment file itself.

namespace waymark {

/// Whether a list holds an inline map or inline queries, and so is not a sweep.
bool is_inline_data(const Field& list);

Grid inline_grid(const Field& rows, const GridRules& rules);

/// The nodes are those that an arc or a coordinate names. `coordinates` may be null.
Graph inline_graph(const Field& arcs, const Field* coordinates, CoordinateSystem system);

/// These fail unless the map has the node or the cell.
Node inline_node(const Field& id, const Graph& graph);
Node inline_cell(const Field& x, const Field& y, const Grid& grid);

enum class BlockedEnds : bool { refuse, allow };

/// The end of a query: a node's id, a cell as [x, y], or a place as [latitude, longitude].
/// `query_between` makes a query of two such ends.
Node inline_end(const Field& field, const AnyMap& map,
                BlockedEnds blocked_ends = BlockedEnds::refuse);

/// The pairs of a list, for `with_ends`. On a graph, `inline_pairs` needs the map that this gives.
NamedPairs named_pairs(const Field& pairs);

std::vector<Task> inline_pairs(const Field& pairs, const AnyMap& map,
                               BlockedEnds blocked_ends = BlockedEnds::refuse);

}  // namespace waymark
