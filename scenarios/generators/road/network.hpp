#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "algorithms/maps/graph.hpp"
#include "algorithms/maps/grid.hpp"
#include "scenarios/random.hpp"

namespace waymark::road {

/// The classes of road, from the slowest to the fastest.
enum class RoadClass : std::uint8_t { local, arterial, ring, highway };

struct Junction {
  /// The junction's position, in whole metres.
  Point point;
  /// The usual distance between junctions in this area.
  double spacing;
  /// The class of the fastest road through the junction.
  RoadClass on = RoadClass::local;
  bool is_rural = false;
  /// Its column and row of the street grid, if it is in a town's one-way system.
  std::optional<Cell> downtown{};
};

struct Street {
  std::uint32_t from;
  std::uint32_t to;
  RoadClass road_class = RoadClass::local;
  bool is_one_way = false;
};

struct Network {
  std::vector<Junction> junctions;
  std::vector<Street> streets;
};

/// Generates a strongly connected network. The central `downtown_share` of each town has one-way
/// streets.
Network generate_network(std::size_t junction_count, double downtown_share, Random& random);

/// The steps of `generate_network`, in order.
Network lay_out_junctions_and_main_roads(std::size_t junction_count, double downtown_share,
                                         Random& random);
void add_local_streets(Network& network, Random& random);
void make_downtowns_one_way(Network& network);

}  // namespace waymark::road
