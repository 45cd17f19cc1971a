#include "scenarios/generators/road/towns.hpp"

#include <algorithm>
#include <numbers>

namespace waymark::road {
namespace {

constexpr std::size_t junctions_per_town = 600;
constexpr std::size_t most_towns = 2000;
// How much larger blocks are at the edge than at the centre, and how far from round a town is.
constexpr double sprawl = 0.4;
constexpr double elongation = 0.12;
// The region's area over that of the discs that enclose the towns.
constexpr double region_per_town_area = 1.8;

Point random_direction(Random& random) {
  return direction_of({.x = random.between(0.01, 1), .y = random.between(-1, 1)});
}

double stretch_at(const Town& town, Point plan) {
  return 1 + (sprawl * dot(plan, plan) / (town.radius_in_blocks * town.radius_in_blocks));
}

// Places a town clear of the earlier ones, and widens the region if it finds no room.
void place_town(Region& region, Town town, Random& random) {
  constexpr int tries_before_widening = 200;
  const double reach = town.reach();
  region.side = std::max(region.side, 2 * reach);
  for (int tries = 1;; ++tries) {
    town.centre = {.x = std::floor(random.between(reach, region.side - reach)),
                   .y = std::floor(random.between(reach, region.side - reach))};
    const auto overlaps = [&](const Town& other) {
      return length(other.centre - town.centre) < reach + other.reach();
    };
    if (std::ranges::none_of(region.towns, overlaps)) break;
    if (tries % tries_before_widening == 0) region.side *= 1.02;
  }
  region.towns.push_back(town);
}

}  // namespace

double Town::remoteness(Point plan) const {
  if (plan == Point{0, 0}) return 0;
  const double along = dot(direction_of(plan), long_axis);
  return length(plan) / (radius_in_blocks * (1 + (elongation * ((2 * along * along) - 1))));
}

Point Town::on_ground(Point plan) const {
  return centre + (turned({.x = plan.x * block_aspect, .y = plan.y}, bearing) *
                   (block * stretch_at(*this, plan)));
}

double Town::spacing_at(Point plan) const { return block * stretch_at(*this, plan); }

double Town::reach() const {
  const double blocks = radius_in_blocks * (1 + elongation);
  return (blocks + 1) * block_aspect * spacing_at({.x = blocks, .y = 0});
}

Region plan_region(std::size_t junction_count, Random& random) {
  const std::size_t count =
      std::clamp<std::size_t>(junction_count / junctions_per_town, 2, most_towns);
  double harmonic_sum = 0;
  for (std::size_t rank = 1; rank <= count; ++rank) harmonic_sum += 1 / static_cast<double>(rank);

  std::vector<Town> towns;
  double area = 0;
  for (std::size_t rank = 1; rank <= count; ++rank) {
    const double size =
        static_cast<double>(junction_count) / (harmonic_sum * static_cast<double>(rank));
    towns.push_back({.centre = {},
                     .bearing = random_direction(random),
                     .long_axis = random_direction(random),
                     .radius_in_blocks = std::max(1.0, std::sqrt(size / std::numbers::pi)),
                     .block = random.between(80, 105),
                     .block_aspect = random.between(1, 1.25)});
    area += std::numbers::pi * towns.back().reach() * towns.back().reach();
  }
  Region region{.towns = {}, .side = std::sqrt(area * region_per_town_area)};
  for (const Town& town : towns) place_town(region, town, random);
  return region;
}

}  // namespace waymark::road
