#pragma once

#include <filesystem>

#include "algorithms/maps/node_table.hpp"

namespace waymark {

/// Reads lines of `node value` or of `x y value`, as typed or as a spreadsheet saves them.
NodeTable read_node_table(const std::filesystem::path& file);

}  // namespace waymark
