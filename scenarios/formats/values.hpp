#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "algorithms/core/options.hpp"
#include "algorithms/maps/graph.hpp"
#include "algorithms/maps/grid.hpp"

// Parses the values that map files and inline maps write in the same way. On bad input, each
// function throws `std::invalid_argument` with the cause.

namespace waymark {

/// Appends a row of MovingAI terrain letters, which must be `width` long.
void append_row(std::string_view letters, std::int64_t width, std::vector<Terrain>& terrain);

/// The weight of the arc `from` -> `to`, or nothing for "inf", which marks a closed arc.
std::optional<Cost> to_weight(std::string_view text, NodeId from, NodeId to);

Node existing_node(const Graph& graph, NodeId id);
Node existing_node(const Grid& grid, Cell cell);

/// `lonlat` is longitude and latitude in millionths of a degree.
enum class CoordinateSystem : std::uint8_t { lonlat, plane };

/// The option `coordinates_are`, and the system that its value stands for.
Option coordinate_system_option(const std::string& by_default);
CoordinateSystem coordinate_system_in(const Options& options);

/// Returns the point, after checking that it lies within the range of the coordinate system.
Point checked_point(Point point, CoordinateSystem system);

/// Moves the points to a plane whose two axes have the same scale.
void project(GraphParts& parts, CoordinateSystem system);

/// The distance over the Earth's surface between two points in `lonlat`. It is accurate only up to
/// some tens of kilometres.
double metres_between(Point from, Point to);

/// The node that is nearest to a latitude and a longitude in degrees.
Node node_near(const Graph& graph, double latitude, double longitude);

}  // namespace waymark
