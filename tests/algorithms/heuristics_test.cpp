#include <gtest/gtest.h>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/queues/heap.hpp"
#include "algorithms/search/search_tree.hpp"
#include "algorithms/shortest_path/weighted_f.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {
namespace {

Heuristic named(const std::string& name, const AnyMap& map, const std::string& landmarks = "16") {
  Given given{{"heuristic", name}};
  if (name == "landmarks") given["landmarks"] = landmarks;
  return chosen_heuristic(
      {.map = map, .options = Options(with_companions({heuristic_option()}), given)});
}

Cost estimate(const Heuristic& heuristic, Node node, Node target) {
  return heuristic.indirect().towards(target)(node);
}

TEST(Heuristics, AreConsistentWhereTheySaySo) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    RC_ASSERT(named("auto", small.map).is_consistent);
    const Algorithm& astar = Algorithms::find("astar");
    const Heuristic heuristic = chosen_heuristic(
        {.map = small.map, .options = options_on(small.map, astar, any_options(astar))});
    RC_PRE(heuristic.is_consistent);
    const Node end = any_of(small.nodes);
    const IndirectEstimate onward = heuristic.as_bound(Direction::forward).indirect();
    const IndirectEstimate back = heuristic.as_bound(Direction::backward).indirect();
    RC_ASSERT(onward.towards(end)(end) == 0 && back.towards(end)(end) == 0);
    for (const auto& [ends, weight] : small.arcs) {
      RC_ASSERT(onward.towards(end)(ends.first) <= weight + onward.towards(end)(ends.second));
      RC_ASSERT(back.towards(end)(ends.second) <= weight + back.towards(end)(ends.first));
    }
  }));
}

// With a landmark on every node, the one on the target gives the distance itself.
TEST(Landmarks, AreExactWhenThereAreEnough) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    const IndirectEstimate landmarks = named("landmarks", small.map, "64").indirect();
    for (const auto& [ends, distance] : small.distances) {
      RC_ASSERT(landmarks.towards(ends.second)(ends.first) == distance);
    }
  }));
}

TEST(Landmarks, LieFarApartInEachPartOfAMap) {
  // Two corridors. On a line, one landmark at an end is exact, and none elsewhere is.
  std::vector<Terrain> cells(27, Terrain::land);
  std::fill_n(cells.begin() + 9, 9, Terrain::blocked);
  const Grid grid(9, 3, cells);
  const Heuristic one = named("landmarks", grid, "1");
  for (const std::int64_t y : {0, 2}) {
    EXPECT_EQ(estimate(one, grid.node_of({8, y}), grid.node_of({0, y})), 8 * grid.unit());
  }
}

TEST(Heuristics, SquareInTheMapsUnitAndSaturate) {
  const auto squared = [](const GridRules& rules, Cell far) {
    const Grid grid(far.x + 1, far.y + 1,
                    std::vector(static_cast<std::size_t>((far.x + 1) * (far.y + 1)), Terrain::land),
                    rules);
    return estimate(named("squared-euclidean", grid), grid.node_of({0, 0}), grid.node_of(far));
  };
  EXPECT_EQ(squared({}, {3, 4}), 25 * octile_costs.unit);
  EXPECT_EQ(squared({.costs = ten_fourteen_costs}, {3, 4}), 2500);
  EXPECT_NEAR(static_cast<double>(squared({}, {5'000'000, 0})), 1e18, 1e6);
  for (const auto& [weight, square] :
       {std::pair<Cost, Cost>{50, 2500}, {5'000'000'000, max_path_cost}}) {
    const Graph graph(
        {.node_count = 2, .arcs = {{Node{0}, Node{1}, weight}}, .points = {{1, 1}, {4, 5}}});
    EXPECT_EQ(estimate(named("squared-euclidean", graph), Node{0}, Node{1}), square);
  }
}

TEST(Heuristics, AutoIsExactOnAnEmptyGrid) {
  for (const MoveCosts& costs : {octile_costs, ten_fourteen_costs, uniform_costs}) {
    for (const bool diagonals : {true, false}) {
      const AnyMap map =
          generated_map("empty", {{"width", "20"}}, 1, {.diagonals = diagonals, .costs = costs});
      for (const Task& task : generated_tasks(map, "random", {})) {
        EXPECT_EQ(estimate(named("auto", map), task.query.source, task.query.target),
                  task.optimal_cost);
      }
    }
  }
}

TEST(Heuristics, HaveTheirTextbookValues) {
  const AnyMap grid = generated_map("empty", {{"width", "9"}}, 1,
                                    {.diagonals = false, .costs = ten_fourteen_costs});
  const AnyMap graph =
      Graph({.node_count = 2, .arcs = {{Node{0}, Node{1}, 50}}, .points = {{1, 1}, {4, 5}}});
  const std::map<std::string, Cost> values{
      {"zero", 0}, {"manhattan", 70}, {"octile", 52}, {"chebyshev", 40}, {"euclidean", 50}};
  for (const auto& [name, value] : values) {
    EXPECT_EQ(estimate(named(name, grid), std::get<Grid>(grid).node_of({1, 1}),
                       std::get<Grid>(grid).node_of({4, 5})),
              value)
        << name;
    EXPECT_EQ(estimate(named(name, graph), Node{0}, Node{1}), value) << name;
    EXPECT_EQ(named(name, graph).is_consistent, value <= 50) << name;
  }
}

TEST(Heuristics, SayWhenAFreeArcLeavesThemUseless) {
  GraphParts parts{.node_count = 3,
                   .arcs = {{Node{0}, Node{1}, 10}, {Node{1}, Node{2}, 10}},
                   .points = {{0, 0}, {1, 0}, {2, 0}}};
  EXPECT_EQ(named("auto", Graph(parts)).warning, "");
  parts.arcs[1].weight = 0;
  EXPECT_NE(named("euclidean", Graph(parts)).warning.find("2 -> 3"), std::string::npos);
  EXPECT_EQ(estimate(named("auto", Graph(parts)), Node{0}, Node{2}), 10);
}

TEST(WeightedF, TiesExactlyUnderADecimalWeight) {
  const WeightedF weighted(
      1.15, Ties({.map = Graph({}), .options = Options(std::vector{Ties::by_g_option()})}));
  const SearchTree tree(Graph({}), Heap());
  const auto f = [&](Cost g, Cost h) { return weighted(tree, Node{0}, g, h); };
  EXPECT_EQ(f(0, 20).key, 23);
  EXPECT_EQ(f(23, 0).key, 23);
  EXPECT_LT(f(23, 0).tie, f(0, 20).tie);
  // 22 + 1.15 is more than 23, though its g is higher than 0.
  EXPECT_EQ(f(22, 1).key, 23);
  EXPECT_GT(f(22, 1).tie, f(0, 20).tie);
}

}  // namespace
}  // namespace waymark::test
