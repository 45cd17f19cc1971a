// Places the junctions of a road network, and lays the main roads through them.

#include <algorithm>
#include <numbers>
#include <utility>

#include "scenarios/generators/road/network.hpp"
#include "scenarios/generators/road/network_builder.hpp"
#include "scenarios/generators/road/towns.hpp"

namespace waymark::road {
namespace {

constexpr double urban_share = 0.83;
constexpr std::int64_t blocks_between_arterials = 8;
constexpr double highway_spacing = 350;
constexpr double local_clearance = 0.5;

Junction junction_at(const Town& town, Point plan) {
  return {.point = town.on_ground(plan), .spacing = town.spacing_at(plan)};
}

std::int64_t blocks_to_cover(const Town& town) {
  return static_cast<std::int64_t>(1.2 * town.radius_in_blocks);
}

Point plan_of(Cell corner) {
  return {.x = static_cast<double>(corner.x), .y = static_cast<double>(corner.y)};
}

void lay_ring(NetworkBuilder& builder, const Town& town, double remoteness) {
  const double radius = remoteness * town.radius_in_blocks;
  const Point one_block = direction_of({.x = radius, .y = 1});
  std::vector<Junction> stops;
  Point heading{.x = 1, .y = 0};
  for (auto left = static_cast<int>(2 * std::numbers::pi * radius); left > 0; --left) {
    stops.push_back(junction_at(town, heading * (remoteness / town.remoteness(heading))));
    heading = turned(heading, one_block);
  }
  stops.push_back(stops.front());
  builder.lay_road(stops, RoadClass::ring);
}

// Returns the town's gates: the outer ends of its arterials.
std::vector<Junction> lay_arterials(NetworkBuilder& builder, const Town& town) {
  const std::int64_t extent = blocks_to_cover(town);
  std::vector<Junction> gates;
  for (std::int64_t line = -extent; line <= extent; ++line) {
    if (line % blocks_between_arterials != 0) continue;
    for (const bool is_row : {true, false}) {
      std::vector<Junction> stops;
      for (std::int64_t along = -extent; along <= extent; ++along) {
        const Point plan = plan_of(is_row ? Cell{along, line} : Cell{line, along});
        if (town.remoteness(plan) <= 1) stops.push_back(junction_at(town, plan));
      }
      // A line that only grazes the town would be a main road from nowhere to nowhere.
      if (line != 0 && static_cast<double>(stops.size()) < 1.4 * town.radius_in_blocks) continue;
      builder.lay_road(stops, RoadClass::arterial);
      gates.insert(gates.end(), {stops.front(), stops.back()});
    }
  }
  return gates;
}

void lay_highway(NetworkBuilder& builder, const Junction& from, const Junction& to,
                 Random& random) {
  const Point course = to.point - from.point;
  const Point bend = turned(course, {.x = 0, .y = 1}) * random.between(-0.2, 0.2);
  const auto links = static_cast<int>(length(course) / highway_spacing) + 1;
  std::vector<Junction> stops{from};
  for (int link = 1; link < links; ++link) {
    const double done = static_cast<double>(link) / links;
    stops.push_back({.point = from.point + (course * done) + (bend * (done * (1 - done))),
                     .spacing = highway_spacing / 2});
  }
  stops.push_back(to);
  builder.lay_road(stops, RoadClass::highway);
}

// Joins the nearest gates of neighbouring towns, unless a third town lies between.
void lay_highways(NetworkBuilder& builder, const std::vector<Town>& towns,
                  const std::vector<std::vector<Junction>>& gates, Random& random) {
  std::vector<Point> centres(towns.size());
  std::ranges::transform(towns, centres.begin(), &Town::centre);
  const auto gate_towards = [&](std::size_t town, Point goal) {
    return std::ranges::min(gates[town], {},
                            [&](const Junction& gate) { return length(gate.point - goal); });
  };
  for (const auto& [first, second] : delaunay_edges(centres)) {
    const Junction from = gate_towards(first, centres[second]);
    const Junction to = gate_towards(second, from.point);
    const auto lies_between = [&](Point centre) {
      return dot(from.point - centre, to.point - centre) < 0;
    };
    if (std::ranges::none_of(centres, lies_between)) lay_highway(builder, from, to, random);
  }
}

// The grid is regular at the centre, and frays towards the edge.
void place_street_corners(NetworkBuilder& builder, const Town& town, double downtown_share,
                          Random& random) {
  const std::int64_t extent = blocks_to_cover(town);
  for (std::int64_t row = -extent; row <= extent; ++row) {
    for (std::int64_t column = -extent; column <= extent; ++column) {
      const Point plan = plan_of({column, row});
      const double area_within = town.remoteness(plan) * town.remoteness(plan);
      if (area_within > 1) continue;
      const double fraying = 0.04 + (0.3 * area_within);
      const Point shift{.x = random.between(-fraying, fraying),
                        .y = random.between(-fraying, fraying)};
      Junction corner = junction_at(town, plan + shift);
      if (area_within < downtown_share) corner.downtown = Cell{column, row};
      builder.place(corner, local_clearance);
    }
  }
}

void fill_countryside(NetworkBuilder& builder, double side, Random& random) {
  double spacing = 0.8 * side / std::sqrt(static_cast<double>(builder.room()) + 1);
  for (int misses = 0; builder.room() > 0;) {
    const std::size_t room = builder.room();
    builder.place({.point = {.x = random.between(0, side), .y = random.between(0, side)},
                   .spacing = spacing,
                   .is_rural = true},
                  local_clearance);
    misses = builder.room() == room ? misses + 1 : 0;
    if (misses > 100) spacing *= 0.99;
  }
}

}  // namespace

Network lay_out_junctions_and_main_roads(std::size_t junction_count, double downtown_share,
                                         Random& random) {
  const Region region = plan_region(
      static_cast<std::size_t>(urban_share * static_cast<double>(junction_count)), random);
  NetworkBuilder builder(junction_count, region.side);
  std::vector<std::vector<Junction>> gates;
  for (const Town& town : region.towns) {
    if (town.radius_in_blocks >= 10) lay_ring(builder, town, 0.78);
    if (town.radius_in_blocks >= 25) lay_ring(builder, town, 0.42);
    gates.push_back(lay_arterials(builder, town));
  }
  lay_highways(builder, region.towns, gates, random);
  for (const Town& town : region.towns) {
    place_street_corners(builder, town, downtown_share, random);
  }
  fill_countryside(builder, region.side, random);
  return std::move(builder).finish();
}

}  // namespace waymark::road
