#pragma once

#include <span>

#include "algorithms/maps/grid.hpp"

namespace waymark {

/// Replaces `path` by every cell of a chain of jumps, each of which makes its diagonal moves first.
/// `ends` lists the chain's nodes from the last back to the first.
void fill_in_jumps(const Grid& grid, std::span<const Node> ends, Path& path);

}  // namespace waymark
