#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/formats/osm/osm_extract.hpp"

namespace waymark {

/// A step of a way from one of its nodes to the next. `position` is that of the earlier of the two
/// in `OsmExtract::way_nodes`.
struct WayStep {
  std::uint32_t position;
  bool is_backward;
};

/// The steps of a restricted manoeuvre: the last of its `from` way, all of any `via` ways, and the
/// first of its `to` way.
struct Manoeuvre {
  std::vector<WayStep> steps;
  RestrictionKind kind;
};

/// Returns the manoeuvres of all restrictions. One is left out if a car could not begin it, if the
/// extract lacks part of it, or if its members do not join up in just one way.
std::vector<Manoeuvre> manoeuvres_of(const OsmExtract& extract);

}  // namespace waymark
