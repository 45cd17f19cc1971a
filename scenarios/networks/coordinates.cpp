#include "scenarios/networks/coordinates.hpp"

#include <numbers>

#include <algorithm>
#include <cmath>
#include <vector>

#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

constexpr double microdegrees = 1e6;
constexpr double radians_per_unit = std::numbers::pi / 180 / microdegrees;
constexpr double metres_per_unit = 6'371'000 * radians_per_unit;

// Sums the Taylor series, because the last digits of `std::cos` differ between machines.
double cosine(double radians) {
  double sum = 1;
  for (int power = 24; power > 0; power -= 2) {
    sum = 1 - (sum * radians * radians / (power * (power - 1)));
  }
  return sum;
}

bool fits_degrees(Point point) { return std::abs(point.x) <= 360 && std::abs(point.y) <= 90; }

// No land lies within four degrees of where the equator meets the prime meridian.
bool is_at_sea_in_millionths(Point point) {
  return std::max(std::abs(point.x), std::abs(point.y)) < 4 * microdegrees;
}

// Small coordinates in a plane are mostly whole numbers, or start near the origin. On the Earth
// that is open sea, which no road network comes close to.
bool look_like_degrees(const std::vector<Point>& points) {
  const auto has_decimals = [](Point point) {
    return point.x != std::floor(point.x) || point.y != std::floor(point.y);
  };
  const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(points, {}, &Point::y);
  const double from_origin = std::max({west.x, -east.x, south.y, -north.y});
  return std::ranges::any_of(points, has_decimals) &&
         from_origin > std::max({east.x - west.x, north.y - south.y, 4.0}) / 2;
}

// Whether the map is narrower if its western longitudes are counted on from 180 degrees east.
bool spans_180th_meridian(const std::vector<Point>& points) {
  const auto onward = [](Point point) { return point.x + (point.x < 0 ? 360 * microdegrees : 0); };
  const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
  const auto [first, last] = std::ranges::minmax(points, {}, onward);
  return west.x < 0 && east.x > 0 && onward(last) - onward(first) < east.x - west.x;
}

template <class Change>
void change_all_points(GraphParts& parts, Change change) {
  std::ranges::transform(parts.points, parts.points.begin(), change);
  std::ranges::transform(parts.shapes.points, parts.shapes.points.begin(), change);
}

}  // namespace

Option coordinate_system_option(const std::string& by_default) {
  return {.name = "coordinates_are",
          .domain = Choices{"auto", "lonlat", "plane"},
          .default_value = by_default,
          .help = "longitudes and latitudes in degrees or their millionths, or points in a plane"};
}

CoordinateSystem coordinate_system_in(const Options& options, CoordinateSystem if_auto) {
  const std::string& choice = options.choice("coordinates_are");
  if (choice == "auto") return if_auto;
  return choice == "plane" ? CoordinateSystem::plane : CoordinateSystem::lonlat;
}

Point checked_point(Point point, CoordinateSystem system) {
  if (system == CoordinateSystem::degrees && !fits_degrees(point)) {
    reject(
        "({}, {}) is no longitude and latitude in degrees; for millionths of a degree give "
        "'coordinates_are: lonlat', and for other units 'coordinates_are: plane'",
        point.x, point.y);
  }
  const bool is_on_earth =
      system == CoordinateSystem::lonlat || system == CoordinateSystem::degrees_or_millionths;
  if (is_on_earth && !fits_degrees({point.x / microdegrees, point.y / microdegrees})) {
    reject(
        "({}, {}) is no longitude and latitude in degrees or in millionths of a degree; for other "
        "units, give 'coordinates_are: plane'",
        point.x, point.y);
  }
  if (std::max(std::abs(point.x), std::abs(point.y)) > 1e18) {
    reject("a coordinate must lie between -10^18 and 10^18");
  }
  return point;
}

void project(GraphParts& parts, CoordinateSystem system) {
  if (system == CoordinateSystem::plane || parts.points.empty()) return;
  for (const Point point : parts.points) checked_point(point, system);
  const auto beyond = std::ranges::find_if_not(parts.points, fits_degrees);
  if (beyond == parts.points.end()) {
    const bool is_known = system == CoordinateSystem::lonlat || system == CoordinateSystem::degrees;
    if (!is_known && !look_like_degrees(parts.points)) return;
    change_all_points(parts, [](Point point) {
      return Point{.x = point.x * microdegrees, .y = point.y * microdegrees};
    });
  } else if (system == CoordinateSystem::degrees_or_plane) {
    return;
  } else if (std::ranges::all_of(parts.points, is_at_sea_in_millionths)) {
    if (system != CoordinateSystem::lonlat) return;
    reject(
        "the coordinates ({}, {}) are no place on the Earth; x must be the longitude, and y the "
        "latitude",
        beyond->x, beyond->y);
  }
  project_millionths(parts);
}

// Heuristics take their scale from the arcs, so the projection's distortion can only weaken them.
void project_millionths(GraphParts& parts) {
  const auto [south, north] = std::ranges::minmax(parts.points, {}, &Point::y);
  const double narrowing = cosine((south.y + north.y) / 2 * radians_per_unit);
  const double turn = spans_180th_meridian(parts.points) ? 360 * microdegrees : 0;
  change_all_points(parts, [&](Point point) {
    return Point{.x = (point.x + (point.x < 0 ? turn : 0)) * metres_per_unit * narrowing,
                 .y = point.y * metres_per_unit};
  });
  parts.projection = {.per_longitude = microdegrees * metres_per_unit * narrowing,
                      .per_latitude = microdegrees * metres_per_unit};
}

double metres_between(Point from, Point to) {
  const double around = std::abs(to.x - from.x);
  const double east = std::min(around, (360 * microdegrees) - around) *
                      cosine((from.y + to.y) / 2 * radians_per_unit);
  return metres_per_unit * std::sqrt((east * east) + ((to.y - from.y) * (to.y - from.y)));
}

double metres_between(Position from, Position to) {
  return metres_between(Point{microdegrees * from.longitude, microdegrees * from.latitude},
                        Point{microdegrees * to.longitude, microdegrees * to.latitude});
}

}  // namespace waymark
