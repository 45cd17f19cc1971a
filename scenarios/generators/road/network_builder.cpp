#include "scenarios/generators/road/network_builder.hpp"

#include <algorithm>
#include <utility>

#include "scenarios/generators/road/geometry.hpp"

namespace waymark::road {
namespace {

constexpr double square_side = 250;

}  // namespace

NetworkBuilder::NetworkBuilder(std::size_t capacity, double side)
    : capacity_(capacity),
      bands_(static_cast<std::size_t>(side / square_side) + 1),
      first_in_square_(bands_ * bands_, none) {
  network_.junctions.reserve(capacity);
}

std::size_t NetworkBuilder::band_of(double coordinate) const {
  return std::min(static_cast<std::size_t>(std::max(coordinate, 0.0) / square_side), bands_ - 1);
}

std::optional<std::uint32_t> NetworkBuilder::nearest(Point point, double within) const {
  std::optional<std::uint32_t> found;
  double least = within;
  for (std::size_t row = band_of(point.y - within); row <= band_of(point.y + within); ++row) {
    for (std::size_t column = band_of(point.x - within); column <= band_of(point.x + within);
         ++column) {
      for (auto other = first_in_square_[(row * bands_) + column]; other != none;
           other = next_in_square_[other]) {
        const double distance = length(network_.junctions[other].point - point);
        if (distance <= least) {
          least = distance;
          found = other;
        }
      }
    }
  }
  return found;
}

std::optional<std::uint32_t> NetworkBuilder::place(Junction junction, double clearance) {
  junction.point = {.x = std::floor(junction.point.x), .y = std::floor(junction.point.y)};
  if (const auto other = nearest(junction.point, clearance * junction.spacing)) return other;
  if (room() == 0) return std::nullopt;
  const auto index = static_cast<std::uint32_t>(network_.junctions.size());
  auto& first = first_in_square_[(band_of(junction.point.y) * bands_) + band_of(junction.point.x)];
  next_in_square_.push_back(std::exchange(first, index));
  network_.junctions.push_back(junction);
  return index;
}

void NetworkBuilder::lay_road(std::span<const Junction> stops, RoadClass road_class) {
  constexpr double meeting_distance = 0.75;
  std::optional<std::uint32_t> previous;
  for (const Junction& stop : stops) {
    const auto here = place(stop, meeting_distance);
    if (here) {
      RoadClass& fastest = network_.junctions[*here].on;
      fastest = std::max(fastest, road_class);
      if (previous && previous != here) {
        network_.streets.push_back({.from = *previous, .to = *here, .road_class = road_class});
      }
    }
    previous = here;
  }
}

}  // namespace waymark::road
