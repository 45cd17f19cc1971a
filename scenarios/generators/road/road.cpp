// The generator `road`: a network, turned into a graph.

#include <array>
#include <cmath>
#include <utility>

#include "scenarios/generators/map_generator.hpp"
#include "scenarios/generators/road/geometry.hpp"
#include "scenarios/generators/road/network.hpp"

namespace waymark::road {

Network generate_network(std::size_t junction_count, double downtown_share, Random& random) {
  Network network = lay_out_junctions_and_main_roads(junction_count, downtown_share, random);
  add_local_streets(network, random);
  make_downtowns_one_way(network);
  return network;
}

namespace {

// The speed on each `RoadClass`, in km/h.
constexpr std::array<double, 4> speeds{30, 50, 70, 90};
constexpr double country_road_speed = 70;
constexpr double milliseconds_per_metre_at_1_kmh = 3600;
// A street is up to this much longer than the straight line between its ends.
constexpr double most_winding = 1.08;

double speed_on(const Street& street, const Network& network) {
  const bool is_rural =
      network.junctions[street.from].is_rural || network.junctions[street.to].is_rural;
  return is_rural && street.road_class == RoadClass::local
             ? country_road_speed
             : speeds[static_cast<std::size_t>(street.road_class)];
}

AnyMap generate(const Options& options, const GridRules& /*rules*/, Random& random) {
  const Network network = generate_network(static_cast<std::size_t>(options.integer("nodes")),
                                           options.real("one_way"), random);
  const bool is_by_time = options.choice("metric") == "time";

  GraphParts parts{.node_count = network.junctions.size(), .unit_name = is_by_time ? "ms" : "m"};
  for (const Junction& junction : network.junctions) parts.points.push_back(junction.point);
  for (const Street& street : network.streets) {
    double cost = length(parts.points[street.from] - parts.points[street.to]);
    cost *= random.between(1, most_winding);
    if (is_by_time) {
      cost *= milliseconds_per_metre_at_1_kmh / speed_on(street, network);
    }
    const auto weight = static_cast<Cost>(std::ceil(cost));
    parts.arcs.push_back({.tail = Node{street.from}, .head = Node{street.to}, .weight = weight});
    if (!street.is_one_way) {
      parts.arcs.push_back({.tail = Node{street.to}, .head = Node{street.from}, .weight = weight});
    }
  }
  return Graph(std::move(parts));
}

const MapGenerators::Entry road_entry({
    .name = "road",
    .summary =
        "A strongly connected road network: towns, countryside, arterials, ring roads and highways",
    .options = {{.name = "nodes",
                 .domain = IntegerRange{2, 10'000'000},
                 .default_value = "10000",
                 .help = "the number of junctions"},
                {.name = "metric",
                 .domain = Choices{"distance", "time"},
                 .default_value = "distance",
                 .help = "weights in metres, or in milliseconds"},
                {.name = "one_way",
                 .domain = RealRange{0, 1},
                 .default_value = "0.15",
                 .help = "the central share of each town in which local streets are one-way"}},
    .generate = generate,
});

}  // namespace
}  // namespace waymark::road
