#pragma once

#include <optional>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

/// The reference for k paths, which shares no search code with the algorithms. `paths` are one or
/// more distinct simple paths of one query. Returns the cost of a simple path that is not among
/// them and is cheaper than `to_beat`, if there is one.
///
/// Any other path leaves the given ones after some prefix, so it searches once from each prefix.
std::optional<Cost> missing_path_cost(const AnyMap& map, const PathList& paths, Cost to_beat);

}  // namespace waymark
