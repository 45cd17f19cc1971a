#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

#include "scenarios/generators/road/geometry.hpp"
#include "scenarios/generators/road/network.hpp"
#include "scenarios/reference/reference_solver.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark::road {
namespace {

auto is_between(double least, double greatest) {
  return testing::AllOf(testing::Ge(least), testing::Le(greatest));
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values[static_cast<std::size_t>(share * static_cast<double>(values.size()))];
}

Network network_of(std::size_t junctions, std::uint64_t seed) {
  Random random(seed);
  return generate_network(junctions, 0.15, random);
}

TEST(Road, IsStronglyConnectedWithExactlyItsNodes) {
  for (const std::size_t nodes : {2U, 3U, 7U, 30U, 200U, 4000U}) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const auto graph = std::get<Graph>(generated_map(
          "road", {{"nodes", std::to_string(nodes)}, {"one_way", seed % 2 == 0 ? "0.15" : "1"}},
          seed));
      ASSERT_EQ(graph.node_count(), nodes);
      ASSERT_EQ(ReferenceSolver(graph).reachable_from(Node{0}).size(), nodes);
      ASSERT_EQ(ReferenceSolver(graph.reversed()).reachable_from(Node{0}).size(), nodes);
    }
  }
}

// The ranges are those of New York, Baltimore and Harrisburg. They hold for the mean of ten maps.
TEST(Road, HasTheShapeOfRealNetworks) {
  constexpr int maps = 10;
  for (const std::size_t nodes : {4000U, 10'000U}) {
    const double share_of_one = 1.0 / static_cast<double>(maps * nodes);
    std::array<double, 6> by_degree{};
    double mean_degree = 0;
    double length_spread = 0;
    double detour = 0;
    for (std::uint64_t seed = 0; seed < maps; ++seed) {
      const AnyMap map = generated_map("road", {{"nodes", std::to_string(nodes)}}, seed);
      const auto& graph = std::get<Graph>(map);
      std::vector<std::set<Node>> neighbours(nodes);
      std::vector<double> lengths;
      for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
        neighbours[index_of(tail)].insert(head);
        if (neighbours[index_of(head)].insert(tail).second) {
          lengths.push_back(static_cast<double>(weight));
        }
      });
      for (const auto& around : neighbours) {
        by_degree[std::min<std::size_t>(around.size(), 5)] += share_of_one;
        mean_degree += share_of_one * static_cast<double>(around.size());
      }
      length_spread += quantile(lengths, 0.9) / quantile(lengths, 0.5) / maps;
      std::vector<double> detours;
      for (const Task& task : generated_tasks(map, "random", {})) {
        detours.push_back(
            static_cast<double>(task.optimal_cost.value_or(0)) /
            length(graph.points()[task.query.source] - graph.points()[task.query.target]));
      }
      detour += quantile(detours, 0.5) / maps;
    }
    EXPECT_THAT(mean_degree, is_between(2.8, 2.9));
    EXPECT_THAT(by_degree[1], is_between(0.13, 0.16));
    EXPECT_THAT(by_degree[3], is_between(0.47, 0.53));
    EXPECT_THAT(by_degree[4], is_between(0.19, 0.26));
    EXPECT_LT(by_degree[5], 0.01);
    EXPECT_THAT(detour, is_between(1.17, 1.34));
    EXPECT_THAT(length_spread, is_between(2.5, 2.8));
  }
}

TEST(Road, IsNearlyPlanarAndHasSomeOneWayStreets) {
  const Network network = network_of(4000, 1);
  const auto separates = [&](const Street& line, const Street& other) {
    const Point start = network.junctions[line.from].point;
    const Point normal = turned(network.junctions[line.to].point - start, {.x = 0, .y = 1});
    return dot(normal, network.junctions[other.from].point - start) *
               dot(normal, network.junctions[other.to].point - start) <
           0;
  };
  std::size_t crossings = 0;
  for (const Street& first : network.streets) {
    for (const Street& second : network.streets) {
      if (&first >= &second || !separates(first, second) || !separates(second, first)) continue;
      ++crossings;
      EXPECT_NE(std::max(first.road_class, second.road_class), RoadClass::local);
    }
  }
  EXPECT_LT(crossings, network.streets.size() / 100);
  const auto one_way =
      static_cast<double>(std::ranges::count_if(network.streets, &Street::is_one_way));
  EXPECT_THAT(one_way / static_cast<double>(network.streets.size()), is_between(0.03, 0.15));
}

TEST(Road, MainRoadsAreFewButFaster) {
  const Network network = network_of(10'000, 1);
  const auto by_time = std::get<Graph>(generated_map("road", {{"metric", "time"}}));
  std::array<std::vector<double>, 5> speeds;
  for (const Street& street : network.streets) {
    const double metres =
        length(network.junctions[street.from].point - network.junctions[street.to].point);
    const auto milliseconds =
        static_cast<double>(path_cost(by_time, Path{Node{street.from}, Node{street.to}}));
    const bool is_country_road =
        street.road_class == RoadClass::local &&
        (network.junctions[street.from].is_rural || network.junctions[street.to].is_rural);
    speeds[is_country_road ? 4 : static_cast<std::size_t>(street.road_class)].push_back(
        3600 * metres / milliseconds);
  }
  EXPECT_GT(speeds[0].size() + speeds[4].size(), network.streets.size() * 3 / 4);
  for (std::size_t index = 0; const double limit : {30, 50, 70, 90, 70}) {
    ASSERT_GT(speeds[index].size(), 100);
    EXPECT_THAT(speeds[index++], testing::Each(is_between(0.92 * limit, limit)));
  }
}

}  // namespace
}  // namespace waymark::road
