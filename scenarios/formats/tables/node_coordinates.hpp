#pragma once

#include <vector>

#include "scenarios/formats/format.hpp"
#include "scenarios/networks/graph_builder.hpp"

namespace waymark {

/// The options of a format whose companion file `coordinates` is a table of nodes.
std::vector<Option> node_table_options();

/// Gives the nodes their points from that table, if the map has one, and finishes the graph's
/// parts. A node that only the table has is added without arcs.
GraphParts with_node_table(GraphBuilder builder, const MapFile& file);

}  // namespace waymark
