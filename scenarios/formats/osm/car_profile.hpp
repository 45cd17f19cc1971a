#pragma once

// What the tags of OpenStreetMap mean for a car. docs/openstreetmap.md lists these rules.

#include <array>
#include <cstdint>
#include <optional>

#include "scenarios/formats/osm/osm_object.hpp"

namespace waymark {

/// How a car may use a way. Each array has the way's own direction first, and then the opposite.
struct CarRoad {
  std::array<bool, 2> is_open;
  std::array<double, 2> km_per_hour;
  /// The time that a ferry takes over the whole way, or 0 if it is not given.
  double seconds = 0;
};

/// Returns how a car may use a way, or nothing if it may not.
std::optional<CarRoad> car_road_of(const OsmObject& way);

/// Whether a car may not pass a node.
bool is_barrier(const OsmObject& node);

enum class RestrictionKind : std::uint8_t { no, only };

/// The kind of a relation, if it is a turn restriction that binds a car at all times.
std::optional<RestrictionKind> restriction_kind_of(const OsmObject& relation);

}  // namespace waymark
