// Whole episodes, in every kind of world and with every kind of agent.

#include <gtest/gtest.h>

#include <algorithm>

#include "scenarios/reference/reference_solver.hpp"
#include "tests/support/small_maps.hpp"
#include "tests/support/test_world.hpp"

namespace waymark::test {
namespace {

AnyMap any_generated_map() {
  const auto seed = any_between<std::uint64_t>(0, 1'000'000);
  if (any_between(0, 3) == 0) return generated_map("road", {{"nodes", "150"}}, seed);
  const GridRules rules{
      .diagonals = any_between(0, 3) > 0,
      .costs = any_of<MoveCosts>({octile_costs, ten_fourteen_costs, uniform_costs}),
      .corners = any_of<Corners>({Corners::forbid, Corners::one_free, Corners::allow})};
  return generated_map(
      "random", {{"width", "18"}, {"density", any_of<std::string>({"0.1", "0.35"})}}, seed, rules);
}

WorldRules any_rules(bool is_grid) {
  WorldRules rules{.is_unknown = is_grid && any_between(0, 2) == 0};
  if (rules.is_unknown || any_between(0, 1) == 0) rules.sensor_radius = any_between(1, 4);
  if (rules.is_unknown) return rules;
  rules.blockages = any_between(0, 3);
  rules.ahead = any_between(1, 4);
  rules.blockage_radius = any_between(0, 2);
  rules.closures = any_of<double>({0, 0.003, 0.01});
  rules.congestion = any_of<double>({0, 0.01, 0.05});
  rules.factor = any_between(2, 9);
  rules.duration = any_between(1, 6);
  rules.obstacles = is_grid ? any_of<int>({0, 10}) : 0;
  return rules;
}

class Episodes : public testing::TestWithParam<std::string> {};

TEST_P(Episodes, EndRightlyAndCanBeRepeated) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  EXPECT_TRUE(rc::check([&] {
    const AnyMap map = any_generated_map();
    const WorldRules rules = any_rules(std::holds_alternative<Grid>(map));
    const auto agent = GetParam() == "lpastar"
                           ? Agent::stationary
                           : any_of<Agent>({Agent::own, Agent::own, Agent::own, Agent::guided});
    TestWorld context(map, rules, algorithm, any_options(algorithm), agent);
    RC_PRE(!context.is_refused());
    const auto any_node = [&] { return node_at(any_between<std::size_t>(0, node_count(map) - 1)); };
    Query query{.source = any_node(), .target = any_node()};
    while (!is_passable(map, query.source)) query.source = any_node();
    while (!is_passable(map, query.target)) query.target = any_node();
    const Cost optimal = ReferenceSolver(map).distance(query);

    const Episode episode = context.run(query);
    RC_ASSERT(episode.verdict.note == "");
    RC_ASSERT(episode.replans == context.run(query).replans);
    if (agent == Agent::stationary) {
      RC_ASSERT(episode.travelled == 0 && episode.steps % 100 == 0);
    } else if (optimal == infinite_cost) {
      RC_ASSERT(episode.verdict.status == Status::unreachable);
    } else {
      // Only a blockage that the agent meets on a one-way street can cut it off.
      const bool may_be_trapped = rules.blockages > 0 && std::holds_alternative<Graph>(map);
      RC_ASSERT(may_be_trapped || episode.verdict.status == Status::solved);
      RC_ASSERT(episode.verdict.status != Status::solved || episode.travelled >= optimal);
    }
  }));
}

INSTANTIATE_TEST_SUITE_P(All, Episodes, testing::ValuesIn(algorithms_for("replanning")), test_name);

TEST(Sensor, SeesItsNeighboursAndADiscThroughWalls) {
  EXPECT_TRUE(rc::check([] {
    const Grid solid(15, 9, std::vector(std::size_t{15} * 9, Terrain::blocked));
    const auto radius = any_between<std::int64_t>(1, 12);
    World world(solid, {.is_unknown = true, .sensor_radius = radius});
    std::vector<Cell> visited;
    for (int step = 0; step < 3; ++step) {
      visited.push_back({any_between(0, 14), any_between(0, 8)});
      world.sense(solid.node_of(visited.back()));
    }
    for (std::int64_t id = 0; id < solid.width() * solid.height(); ++id) {
      const Cell cell{id % solid.width(), id / solid.width()};
      const bool was_near = std::ranges::any_of(visited, [&](Cell from) {
        const std::int64_t across = std::abs(from.x - cell.x);
        const std::int64_t down = std::abs(from.y - cell.y);
        return std::max(across, down) <= 1 || (across * across) + (down * down) <= radius * radius;
      });
      RC_ASSERT(is_passable(world.known(), solid.node_of(cell)) != was_near);
    }
  }));
}

}  // namespace
}  // namespace waymark::test
