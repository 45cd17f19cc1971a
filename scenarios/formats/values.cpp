#include "scenarios/formats/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

constexpr double microdegrees = 1e6;
constexpr double radians_per_unit = std::numbers::pi / 180 / microdegrees;
constexpr double metres_per_unit = 6'371'000 * radians_per_unit;
// If no node is this close to a place, its latitude and longitude have most likely been swapped.
constexpr double farthest_snap_metres = 5000;

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> cause, Args&&... args) {
  throw std::invalid_argument(fmt::format(cause, std::forward<Args>(args)...));
}

std::optional<Terrain> terrain_of(char letter) {
  switch (letter) {
    case '.':
    case 'G':
    case 'g':
    case 'S':
    case 's':
      return Terrain::land;
    case '@':
    case 'O':
    case 'o':
    case 'T':
    case 't':
      return Terrain::blocked;
    case 'W':
    case 'w':
      return Terrain::water;
    default:
      return std::nullopt;
  }
}

// Sums the Taylor series, because the last digits of `std::cos` differ between machines.
double cosine(double radians) {
  double sum = 1;
  for (int power = 24; power > 0; power -= 2) {
    sum = 1 - (sum * radians * radians / (power * (power - 1)));
  }
  return sum;
}

}  // namespace

void append_row(std::string_view letters, std::int64_t width, std::vector<Terrain>& terrain) {
  for (std::size_t column = 0; column < letters.size(); ++column) {
    const auto cell = terrain_of(letters[column]);
    if (!cell) {
      refuse("unknown terrain {} at x = {} (passable: . G S; blocked: @ O T; water: W)",
             quote(letters.substr(column, 1)), column);
    }
    terrain.push_back(*cell);
  }
  if (std::ssize(letters) != width) {
    refuse("this row has {} cells, but the map is {} wide", letters.size(), width);
  }
}

std::optional<Cost> to_weight(std::string_view text, NodeId from, NodeId to) {
  const auto weight = to_integer(text);
  if (weight && *weight >= 0 && *weight <= max_path_cost) return weight;
  if (folded(text) == "inf" || folded(text) == ".inf") return std::nullopt;
  if (to_real(text).value_or(0) < 0) {
    refuse("the arc {} -> {} has the negative weight {}", from, to, text);
  }
  refuse("the weight of the arc {} -> {} must be a whole number from 0 to 10^18, not {}", from, to,
         quote(text));
}

Node existing_node(const Graph& graph, NodeId id) {
  const auto node = graph.node_with_id(id);
  if (!node) {
    refuse("node {} does not exist; the graph's ids lie from {} to {}", id, graph.id_of(node_at(0)),
           graph.id_of(node_at(graph.node_count() - 1)));
  }
  return *node;
}

Node existing_node(const Grid& grid, Cell cell) {
  if (!grid.contains(cell)) {
    refuse("the cell [{}, {}] does not exist; the map is {} wide and {} high", cell.x, cell.y,
           grid.width(), grid.height());
  }
  return grid.node_of(cell);
}

Option coordinate_system_option(const std::string& by_default) {
  return {.name = "coordinates_are",
          .domain = Choices{"lonlat", "plane"},
          .default_value = by_default,
          .help = "longitudes and latitudes in millionths of a degree, or points in a plane"};
}

CoordinateSystem coordinate_system_in(const Options& options) {
  return options.choice("coordinates_are") == "plane" ? CoordinateSystem::plane
                                                      : CoordinateSystem::lonlat;
}

Point checked_point(Point point, CoordinateSystem system) {
  if (system == CoordinateSystem::lonlat &&
      (std::abs(point.x) > 360 * microdegrees || std::abs(point.y) > 90 * microdegrees)) {
    refuse(
        "({}, {}) is no longitude and latitude in millionths of a degree; for other units, give "
        "'coordinates_are: plane'",
        point.x, point.y);
  }
  if (std::max(std::abs(point.x), std::abs(point.y)) > 1e18) {
    refuse("a coordinate must lie between -10^18 and 10^18");
  }
  return point;
}

// Heuristics take their scale from the arcs, so the projection's distortion can only weaken them.
void project(GraphParts& parts, CoordinateSystem system) {
  if (system == CoordinateSystem::plane) return;
  const auto [south, north] = std::ranges::minmax(parts.points, {}, &Point::y);
  const double narrowing = cosine((south.y + north.y) / 2 * radians_per_unit);
  for (Point& point : parts.points) {
    point = {.x = point.x * metres_per_unit * narrowing, .y = point.y * metres_per_unit};
  }
  parts.projection = {.per_longitude = microdegrees * metres_per_unit * narrowing,
                      .per_latitude = microdegrees * metres_per_unit};
}

double metres_between(Point from, Point to) {
  const double around = std::abs(to.x - from.x);
  const double east = std::min(around, (360 * microdegrees) - around) *
                      cosine((from.y + to.y) / 2 * radians_per_unit);
  return metres_per_unit * std::sqrt((east * east) + ((to.y - from.y) * (to.y - from.y)));
}

Node node_near(const Graph& graph, double latitude, double longitude) {
  const std::optional<Projection>& projection = graph.projection();
  if (!projection) refuse("this graph has no latitudes and longitudes, so give a node's id");
  if (std::abs(latitude) > 90 || std::abs(longitude) > 360)
    refuse("{}, {} is no latitude and longitude in degrees", latitude, longitude);
  const auto metres_to = [&](Point point) {
    return metres_between({.x = microdegrees * point.x / projection->per_longitude,
                           .y = microdegrees * point.y / projection->per_latitude},
                          {.x = microdegrees * longitude, .y = microdegrees * latitude});
  };
  // The difference in latitude alone rules out nearly all nodes.
  Node nearest = no_node;
  double least = farthest_snap_metres;
  for (std::size_t index = 0; index < graph.node_count(); ++index) {
    const Point point = graph.points()[node_at(index)];
    if (std::abs(point.y - (latitude * projection->per_latitude)) >= least ||
        metres_to(point) >= least)
      continue;
    nearest = node_at(index);
    least = metres_to(point);
  }
  if (nearest == no_node) {
    refuse("no node lies within {} km of latitude {} and longitude {}; the latitude comes first",
           farthest_snap_metres / 1000, latitude, longitude);
  }
  return nearest;
}

}  // namespace waymark
