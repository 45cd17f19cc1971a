#include <gmock/gmock.h>

#include <algorithm>

#include "scenarios/reference/reference_solver.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {
namespace {

std::size_t count_free_cells(const AnyMap& map) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < node_count(map); ++index) {
    count += std::get<Grid>(map).is_passable(node_at(index)) ? 1U : 0U;
  }
  return count;
}

TEST(ReferenceSolver, EqualsBruteForce) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    ReferenceSolver reference(small.map);
    for (int asked = 0; asked < 10; ++asked) {
      const Query query = any_query(small);
      RC_ASSERT(reference.distance(query) == small.distance(query));
    }
  }));
}

TEST(GridGenerators, BlockTheShareAskedFor) {
  EXPECT_EQ(count_free_cells(generated_map("empty", {{"width", "7"}, {"height", "3"}})), 21);
  EXPECT_NEAR(static_cast<double>(count_free_cells(
                  generated_map("random", {{"width", "300"}, {"density", "0.3"}}))),
              63'000, 600);
}

TEST(GridGenerators, ConnectEveryCellOfMazesAndRooms) {
  EXPECT_TRUE(rc::check([] {
    const bool is_maze = any_between(0, 1) == 0;
    const AnyMap map = generated_map(
        is_maze ? "maze" : "rooms",
        {{"width", std::to_string(any_between(1, 30))},
         {"height", std::to_string(any_between(1, 30))},
         {is_maze ? "corridor_width" : "room_size", std::to_string(any_between(1, 9))}},
        any_between<std::uint64_t>(0, 1000), {.diagonals = false});
    RC_ASSERT(ReferenceSolver(map).reachable_from(std::get<Grid>(map).node_of({0, 0})).size() ==
              count_free_cells(map));
  }));
}

std::vector<std::string> drawing_of(const std::string& generator, const Given& given) {
  const auto grid = std::get<Grid>(generated_map(generator, given));
  std::vector<std::string> rows(static_cast<std::size_t>(grid.height()));
  for (std::int64_t y = 0; std::string & row : rows) {
    for (std::int64_t x = 0; x < grid.width(); ++x)
      row += grid.is_passable(grid.node_of({x, y})) ? '.' : '@';
    ++y;
  }
  return rows;
}

TEST(GridGenerators, DrawTheHardCases) {
  using testing::ElementsAre;
  EXPECT_THAT(drawing_of("enclosure", {{"width", "6"}, {"height", "4"}}),
              ElementsAre("......", "..@@@.", "..@.@.", "..@@@."));
  EXPECT_THAT(drawing_of("trap", {{"width", "9"}, {"height", "7"}, {"size", "1"}}),
              ElementsAre(".........", ".........", "..@@@@@..", "......@..", "..@@@@@..",
                          ".........", "........."));
  EXPECT_THAT(
      drawing_of("spiral", {{"width", "7"}}),
      ElementsAre(".......", "@@@@@@.", ".....@.", ".@@..@.", ".@...@.", ".@@@@@.", "......."));
}

TEST(GridGenerators, LeaveAWayThroughSpiralsAndRoundTraps) {
  EXPECT_TRUE(rc::check([] {
    Given given{{"width", std::to_string(any_between(1, 30))},
                {"height", std::to_string(any_between(1, 30))}};
    const bool is_spiral = any_between(0, 1) == 0;
    given[is_spiral ? "corridor_width" : "size"] =
        is_spiral ? std::to_string(any_between(1, 9)) : to_text(any_between(0, 10) / 10.0);
    const AnyMap map = generated_map(is_spiral ? "spiral" : "trap", given, 1, {.diagonals = false});
    RC_ASSERT(ReferenceSolver(map).reachable_from(std::get<Grid>(map).node_of({0, 0})).size() ==
              count_free_cells(map));
  }));
}

TEST(GridGenerators, MazesHaveNoLoops) {
  // 10 x 10 chambers of 3 x 3 cells, and 99 gaps of 3.
  EXPECT_EQ(count_free_cells(generated_map("maze", {{"width", "39"}, {"corridor_width", "3"}})),
            900 + (99 * 3));
}

TEST(GridGenerators, RoomsHaveDoorsOfOneCell) {
  EXPECT_EQ(count_free_cells(generated_map(
                "rooms", {{"width", "39"}, {"room_size", "3"}, {"extra_doors", "0"}})),
            900 + 99);
  EXPECT_EQ(count_free_cells(generated_map(
                "rooms", {{"width", "39"}, {"room_size", "3"}, {"extra_doors", "1"}})),
            900 + 180);
}

TEST(QueryGenerators, DrawEvenlyFromReachablePairs) {
  // A one-way chain of three, a two-way pair and a lone node: five pairs have a path.
  const Graph graph({.node_count = 6,
                     .arcs = {{Node{0}, Node{1}, 1},
                              {Node{1}, Node{2}, 1},
                              {Node{3}, Node{4}, 1},
                              {Node{4}, Node{3}, 1}}});
  std::map<std::pair<Node, Node>, int> drawn;
  for (const Task& task : generated_tasks(graph, "random", {{"count", "10000"}})) {
    ++drawn[{task.query.source, task.query.target}];
  }
  EXPECT_EQ(drawn.size(), 5);
  for (const auto& [pair, count] : drawn) EXPECT_NEAR(count, 2000, 150);
}

TEST(QueryGenerators, GiveTrueCostsRanksAndBuckets) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    RC_PRE(!small.arcs.empty());
    const auto* grid = std::get_if<Grid>(&small.map);
    const auto name = any_of<std::string>({"random", "rank", grid == nullptr ? "rank" : "bucket"});
    const std::vector<Task> tasks = generated_tasks(small.map, name, {{"count", "3"}});
    RC_ASSERT(!tasks.empty());
    for (const Task& task : tasks) {
      const Query query = task.query;
      const Cost cost = small.distance(query);
      RC_ASSERT(query.source != query.target && cost != infinite_cost && task.optimal_cost == cost);
      const auto is_nearer = [&](Node node) {
        return node == query.source || std::pair(small.distance({query.source, node}), node) <
                                           std::pair(cost, query.target);
      };
      if (name == "rank") RC_ASSERT(task.rank == std::ranges::count_if(small.nodes, is_nearer));
      if (name != "bucket") continue;
      RC_ASSERT(task.bucket == cost / (4 * grid->rules().costs.straight));
      RC_ASSERT(std::ranges::count(tasks, task.bucket, &Task::bucket) == 3);
    }
  }));
}

}  // namespace
}  // namespace waymark::test
