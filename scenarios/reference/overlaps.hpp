#pragma once

#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

/// Returns for each path the greatest cost that it shares with an earlier one, as a fraction of the
/// cheaper path's cost. The paths must be legal and simple. The first path's overlap is 0, and so
/// is any overlap with a path of cost 0.
std::vector<double> greatest_overlaps(const AnyMap& map, const PathList& paths);

}  // namespace waymark
