#pragma once

#include <optional>
#include <string_view>

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// The number that a file's id stands for, if results would write that number the same way. The
/// ending ".0", which tables of floats give to whole numbers, is ignored. So "7" and "7.0" are the
/// number 7, and "007" is text.
std::optional<NodeId> number_in_id(std::string_view name);

/// Rejects an id that is too long, that is not UTF-8, or that a spreadsheet has rounded.
void require_sound_id(std::string_view name);

/// Whether a table has this text where a value is missing, as "NA" or "#N/A", or before a comment.
bool stands_for_no_id(std::string_view name);

/// Returns the id of the node with that name. It need not be a node of the graph itself, but may be
/// one that only shapes a road.
std::optional<NodeId> id_for_name(const Graph& graph, std::string_view name);

/// Returns the first copy of the node with that name, or rejects the name.
Node existing_node(const Graph& graph, std::string_view name);

}  // namespace waymark
