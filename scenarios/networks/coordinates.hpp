#pragma once

#include <cstdint>
#include <string>

#include "algorithms/core/options.hpp"
#include "algorithms/maps/graph.hpp"

namespace waymark {

/// What the coordinates of a file are.
enum class CoordinateSystem : std::uint8_t {
  plane,
  /// Longitude and latitude in degrees.
  degrees,
  /// Longitude and latitude, in degrees or in millionths of a degree. Their size tells which.
  lonlat,
  /// Degrees if the values look like them, and otherwise a plane.
  degrees_or_plane,
  /// The same, except that values which are large enough are millionths of a degree.
  degrees_or_millionths
};

/// The option `coordinates_are`. Its value `auto` stands for the system that the caller gives.
Option coordinate_system_option(const std::string& by_default = "auto");
CoordinateSystem coordinate_system_in(const Options& options, CoordinateSystem if_auto);

/// Returns the point, after checking that it lies within the range of the coordinate system.
Point checked_point(Point point, CoordinateSystem system);

/// Moves the points of a graph and of its roads' shapes to a plane whose axes have the same scale.
void project(GraphParts& parts, CoordinateSystem system);

/// Does the same for points that are known to be in millionths of a degree.
void project_millionths(GraphParts& parts);

/// The distance over the Earth's surface between two points in millionths of a degree. It is
/// accurate only up to some tens of kilometres.
double metres_between(Point from, Point to);
double metres_between(Position from, Position to);

}  // namespace waymark
