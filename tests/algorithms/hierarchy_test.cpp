// Contraction hierarchies, on maps too large for the conformance test's brute force.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "algorithms/ch/contraction.hpp"
#include "algorithms/ch/hierarchy.hpp"
#include "algorithms/core/algorithm.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/trace.hpp"

namespace waymark::test {
namespace {

std::unique_ptr<Solver> prepared_ch(const AnyMap& map, const Given& given = {},
                                    TableStore* store = nullptr) {
  const Algorithm& ch = Algorithms::find("ch");
  return ch.prepare({.map = map, .options = Options(ch.options, given), .store = store});
}

/// Keeps the first tables that it is asked for.
class SingleStore : public TableStore {
 public:
  Tables get(const AnyMap& /*map*/, std::string_view /*name*/,
             const std::function<Tables()>& build) override {
    if (tables.size() == 0) tables = build();
    return tables;
  }

  Tables tables;
};

void expect_simple_shortest_path(const AnyMap& map, const Task& task, const Answer& answer) {
  ASSERT_EQ(answer.cost, task.optimal_cost);
  ASSERT_FALSE(answer.path.empty());
  EXPECT_EQ((Query{answer.path.front(), answer.path.back()}), task.query);
  EXPECT_EQ(std::visit([&](const auto& typed) { return path_cost(typed, answer.path); }, map),
            answer.cost);
  EXPECT_EQ(std::set(answer.path.begin(), answer.path.end()).size(), answer.path.size());
}

/// Checks random queries with stalling and without, and returns the hierarchy that answered them.
Hierarchy checked_hierarchy(const AnyMap& map) {
  const std::vector<Task> tasks = generated_tasks(map, "random", {{"count", "100"}});
  SingleStore store;
  Answer answer;
  for (const char* stall : {"yes", "no"}) {
    const auto solver = prepared_ch(map, {{"stall", stall}}, &store);
    for (const Task& task : tasks) {
      solver->solve(task.query, answer);
      expect_simple_shortest_path(map, task, answer);
    }
  }
  return Hierarchy(store.tables);
}

std::size_t core_size(const AnyMap& map) {
  ShrinkingGraph graph(map);
  return static_cast<std::size_t>(std::ranges::count_if(
      contract(graph, map), [&](Node node) { return graph.is_in_core(node); }));
}

/// A road map's arcs, each with the weight that `reweigh(weight)` gives.
GraphParts reweighed_roads(const auto& reweigh) {
  const Graph roads = std::get<Graph>(generated_map("road", {{"nodes", "3000"}}));
  GraphParts parts{.node_count = roads.node_count()};
  for_all_arcs(roads, [&](Node tail, Node head, Cost weight) {
    parts.arcs.push_back({.tail = tail, .head = head, .weight = reweigh(weight)});
  });
  return parts;
}

Graph random_graph(std::size_t nodes, std::size_t degree, std::size_t weights) {
  Random random(1);
  GraphParts parts{.node_count = nodes};
  for (std::size_t arc = 0; arc < nodes * degree; ++arc) {
    parts.arcs.push_back({.tail = node_at(arc % nodes),
                          .head = node_at(random.below(nodes)),
                          .weight = static_cast<Cost>(random.below(weights))});
  }
  return Graph(parts);
}

TEST(Hierarchy, IsExactOnRoadsAndLeavesNoCore) {
  for (const Given& given : {Given{{"nodes", "10000"}, {"one_way", "0"}},
                             Given{{"nodes", "10000"}, {"metric", "time"}}}) {
    const AnyMap map = generated_map("road", given);
    EXPECT_TRUE(checked_hierarchy(map).wide_arcs.empty());
    EXPECT_EQ(core_size(map), 0);
  }
}

TEST(Hierarchy, IsExactOnGrids) {
  checked_hierarchy(generated_map("random", {{"width", "60"}, {"density", "0"}}));
  checked_hierarchy(generated_map("rooms", {{"width", "80"}}, 1, {.costs = ten_fourteen_costs}));
  checked_hierarchy(
      generated_map("random", {{"width", "80"}}, 1, {.diagonals = false, .costs = uniform_costs}));
}

TEST(Hierarchy, UnpacksShortcutsThatAreTooLongToBeWrittenOut) {
  const AnyMap maze = generated_map("maze", {{"width", "201"}, {"corridor_width", "1"}});
  EXPECT_FALSE(checked_hierarchy(maze).walk_halves.empty());
}

TEST(Hierarchy, WidensItsArcsWhenOnlyAShortcutNeedsIt) {
  const Graph graph(reweighed_roads([](Cost weight) { return 3'000'000'000 + weight; }));
  EXPECT_TRUE(checked_hierarchy(graph).narrow_arcs.empty());
}

TEST(Hierarchy, TakesPathsUpToTheGreatestCost) {
  constexpr std::size_t nodes = 1000;
  GraphParts ring{.node_count = nodes};
  for (std::size_t index = 0; index < nodes; ++index) {
    ring.arcs.push_back(
        {node_at(index), node_at((index + 1) % nodes), max_path_cost / Cost{nodes}});
  }
  checked_hierarchy(Graph(ring));
}

TEST(Hierarchy, KeepsPathsSimpleAmongFreeCycles) {
  checked_hierarchy(Graph(reweighed_roads([](Cost weight) { return weight % 2; })));
  checked_hierarchy(random_graph(1000, 3, 1));
}

TEST(Hierarchy, LeavesHubsInTheCore) {
  GraphParts parts = reweighed_roads([](Cost weight) { return weight; });
  const Cost spoke = 20 * Graph(parts).weights().median;
  for (std::size_t index = 2; index < parts.node_count; ++index) {
    parts.arcs.push_back({node_at(index), node_at(index % 2), spoke});
    parts.arcs.push_back({node_at(index / 2 % 2), node_at(index), spoke});
  }
  const Graph graph(parts);
  checked_hierarchy(graph);
  EXPECT_GE(core_size(graph), 2);
  EXPECT_LE(core_size(graph), 20);
}

TEST(Hierarchy, LeavesMostOfADenseRandomGraphInTheCore) {
  const Graph graph = random_graph(500, 20, 3);
  checked_hierarchy(graph);
  EXPECT_GT(core_size(graph), 250);
}

TEST(Hierarchy, ExpandsLessWithStalling) {
  const AnyMap map = generated_map("road", {{"nodes", "10000"}});
  const std::vector<Task> tasks = generated_tasks(map, "random", {{"count", "50"}});
  const auto expansions = [&](const char* stall) {
    const auto solver = prepared_ch(map, {{"stall", stall}});
    Answer answer;
    Counters work;
    for (const Task& task : tasks) {
      solver->solve(task.query, answer);
      work += answer.counters;
    }
    return work.expansions;
  };
  EXPECT_LT(expansions("yes"), expansions("no") * 9 / 10);
}

TEST(Hierarchy, TellsAnObserverOfTheMapsOwnNodes) {
  const AnyMap map = generated_map("road", {{"nodes", "1000"}});
  const Query query = generated_tasks(map, "random", {{"count", "1"}}).front().query;
  const Trace trace = trace_of("ch", map, {}, query);
  EXPECT_EQ(trace.expansions(Direction::forward).at(0).first, query.source);
  EXPECT_EQ(trace.expansions(Direction::backward).at(0).first, query.target);
  EXPECT_EQ(std::ssize(trace.generations), trace.answer.counters.generated);
  EXPECT_EQ(std::ssize(trace.all_expansions), trace.answer.counters.expansions);
}

}  // namespace
}  // namespace waymark::test
