#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "algorithms/maps/graph.hpp"
#include "algorithms/maps/grid.hpp"

// Parses the values that map files and inline maps write in the same way. On bad input, each
// function throws `std::invalid_argument` with the cause.

namespace waymark {

/// Appends a row of MovingAI terrain letters, which must be `width` long.
void append_row(std::string_view letters, std::int64_t width, std::vector<Terrain>& terrain);

Node existing_node(const Graph& graph, NodeId id);
Node existing_node(const Grid& grid, Cell cell);

}  // namespace waymark
