#pragma once

#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

/// For each legal simple path, the most cost that it shares with an earlier one, as a share of the
/// cheaper of the two. That is 0 for the first, and beside a path that costs nothing.
std::vector<double> greatest_overlaps(const AnyMap& map, const PathList& paths);

}  // namespace waymark
