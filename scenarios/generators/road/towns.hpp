#pragma once

#include <cstddef>
#include <vector>

#include "scenarios/generators/road/geometry.hpp"
#include "scenarios/random.hpp"

namespace waymark::road {

/// A town is a disc of a street grid, stretched so that blocks grow towards the outskirts.
/// A place on its plan is measured in blocks from the centre.
struct Town {
  Point centre;
  /// The direction of the plan's x axis.
  Point bearing;
  /// The direction, on the plan, in which the town reaches farthest.
  Point long_axis;
  double radius_in_blocks;
  /// The short side of a central block, in metres, and the long side as a multiple of it.
  double block;
  double block_aspect;

  /// How far out a place on the plan lies: 0 at the centre, and 1 at the town's edge.
  [[nodiscard]] double remoteness(Point plan) const;
  [[nodiscard]] Point on_ground(Point plan) const;
  [[nodiscard]] double spacing_at(Point plan) const;
  /// An upper bound on the distance from the centre to any part of the town, in metres.
  [[nodiscard]] double reach() const;
};

/// Towns that do not overlap, inside a square with one corner at the origin.
struct Region {
  std::vector<Town> towns;
  double side;
};

/// Places towns whose sizes follow Zipf's law, with about `junction_count` junctions in all.
Region plan_region(std::size_t junction_count, Random& random);

}  // namespace waymark::road
