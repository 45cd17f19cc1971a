// Jump point search, on grids that are large enough for its scans to cross words.

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "scenarios/reference/reference_solver.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "scenarios/worlds/world.hpp"
#include "tests/support/trace.hpp"

namespace waymark::test {
namespace {

const Algorithm& jps() { return Algorithms::find("jps"); }

Grid drawn_grid(const std::vector<std::string>& rows, const GridRules& rules = {}) {
  std::vector<Terrain> cells;
  for (const std::string& row : rows) {
    for (const char cell : row) {
      const Terrain passable = cell == 'W' ? Terrain::water : Terrain::land;
      cells.push_back(cell == '@' ? Terrain::blocked : passable);
    }
  }
  return {std::ssize(rows.front()), std::ssize(rows), cells, rules};
}

std::vector<Node> free_cells(const AnyMap& map) {
  std::vector<Node> cells;
  for (std::size_t index = 0; index < node_count(map); ++index) {
    if (is_passable(map, node_at(index))) cells.push_back(node_at(index));
  }
  return cells;
}

void expect_path_of_cost(const AnyMap& map, Query query, const Answer& answer, Cost optimal) {
  ASSERT_EQ(answer.cost, optimal) << id_of(map, query.source) << " to " << id_of(map, query.target);
  ASSERT_EQ(answer.path.empty(), optimal == infinite_cost);
  if (answer.path.empty()) return;
  ASSERT_EQ((Query{answer.path.front(), answer.path.back()}), query);
  ASSERT_EQ(path_cost(std::get<Grid>(map), answer.path), optimal);
}

// The targets are any free cells, so some cannot be reached.
void expect_shortest_paths(const AnyMap& map, Random& random) {
  const std::vector<Node> cells = free_cells(map);
  if (cells.empty()) return;
  const auto any_cell = [&] { return cells[random.below(cells.size())]; };
  const auto solver = jps().prepare({.map = map, .options = {}});
  ReferenceSolver reference(map);
  Answer answer;
  for (int sources = 0; sources < 2; ++sources) {
    const Node source = any_cell();
    NodeArray<Cost> distances(node_count(map), infinite_cost);
    for (const auto& settled : reference.reachable_from(source)) {
      distances[settled.node] = settled.distance;
    }
    for (int targets = 0; targets < 15; ++targets) {
      const Query query{source, any_cell()};
      solver->solve(query, answer);
      ASSERT_NO_FATAL_FAILURE(expect_path_of_cost(map, query, answer, distances[query.target]));
    }
  }
}

class JumpCosts : public testing::TestWithParam<MoveCosts> {};

TEST_P(JumpCosts, AreOptimalWhereSidesStraddleWords) {
  const std::vector<int> sides{1, 2, 6, 7, 8, 9, 55, 56, 57, 58, 63, 64, 65, 113, 129};
  Random random(1);
  std::uint64_t seed = 0;
  for (const int width : sides) {
    for (const int height : sides) {
      for (const char* density : {"0", "0.005", "0.05", "0.2", "0.4"}) {
        const Given given{{"width", std::to_string(width)},
                          {"height", std::to_string(height)},
                          {"density", density}};
        SCOPED_TRACE(testing::PrintToString(given));
        const AnyMap map = generated_map("random", given, ++seed, {.costs = GetParam()});
        ASSERT_NO_FATAL_FAILURE(expect_shortest_paths(map, random));
      }
    }
  }
}

TEST_P(JumpCosts, AreOptimalInMazesAndRooms) {
  const GridRules rules{.costs = GetParam()};
  Random random(1);
  for (const std::string size : {"1", "2", "7", "60"}) {
    expect_shortest_paths(
        generated_map("maze", {{"width", "190"}, {"corridor_width", size}}, 1, rules), random);
    expect_shortest_paths(generated_map("rooms", {{"width", "190"}, {"room_size", size}}, 1, rules),
                          random);
  }
}

INSTANTIATE_TEST_SUITE_P(All, JumpCosts,
                         testing::Values(octile_costs, ten_fourteen_costs, uniform_costs));

TEST(Jumps, CrossAnEmptyGridInOneExpansion) {
  const AnyMap map = generated_map("empty", {{"width", "150"}, {"height", "70"}});
  const Node source = std::get<Grid>(map).node_of({80, 30});
  const auto solver = jps().prepare({.map = map, .options = {}});
  Answer answer;
  for (const Node target : free_cells(map)) {
    solver->solve({source, target}, answer);
    ASSERT_EQ(answer.counters.expansions, target == source ? 0 : 1);
    ASSERT_EQ(answer.counters.generated, target == source ? 1 : 2);
    ASSERT_EQ(answer.path.size() == 1, target == source);
    ASSERT_EQ(path_cost(std::get<Grid>(map), answer.path), answer.cost);
  }
}

TEST(Jumps, FindATargetOnALongDiagonalFromAJumpPoint) {
  std::vector<std::string> rows(150, std::string(150, '.'));
  rows[1][0] = '@';
  const Grid grid = drawn_grid(rows);
  const auto solver = jps().prepare({.map = grid, .options = {}});
  Answer answer;
  for (std::int64_t row = 1; row < 149; ++row) {
    const Query query{grid.node_of({0, 0}), grid.node_of({row + 1, row})};
    solver->solve(query, answer);
    expect_path_of_cost(grid, query, answer, octile_costs.straight + (row * octile_costs.diagonal));
    ASSERT_EQ(answer.counters.expansions, 2);
  }
}

TEST(Jumps, ExpandNoCellWhereADiagonalTurnsStraight) {
  const Grid grid = drawn_grid({".....@.",  //
                                ".....@.",  //
                                "......."});
  const Trace trace = trace_of("jps", grid, {}, {grid.node_of({0, 0}), grid.node_of({6, 0})});
  const Answer& answer = trace.answer;
  EXPECT_THAT(trace.order(), testing::ElementsAre(grid.node_of({0, 0}), grid.node_of({6, 2})));
  EXPECT_EQ(answer.counters.expansions, 2);
  EXPECT_EQ(answer.counters.generated, std::ssize(trace.generations));
  EXPECT_EQ(answer.path[2], grid.node_of({2, 2}));
  // The second expansion's f is the optimal cost.
  EXPECT_EQ(answer.f_tally.count(), 1);
}

std::string skip_reason_on(const AnyMap& map) {
  return jps().assess({.map = map, .options = {}}).skip_reason;
}

TEST(Jumps, RefuseWhatDoesNotSuitThem) {
  using testing::HasSubstr;
  EXPECT_EQ(skip_reason_on(drawn_grid({".@"})), "");
  EXPECT_THAT(skip_reason_on(Graph(GraphParts{.node_count = 2})), HasSubstr("a grid"));
  EXPECT_THAT(skip_reason_on(drawn_grid({".."}, {.diagonals = false})), HasSubstr("moves: 8"));
  for (const Corners corners : {Corners::one_free, Corners::allow}) {
    EXPECT_THAT(skip_reason_on(drawn_grid({".."}, {.corners = corners})),
                HasSubstr("corners: forbid"));
  }
  EXPECT_THAT(skip_reason_on(drawn_grid({".W"})), HasSubstr("water"));
}

TEST(Jumps, RefuseAWorldThatMayStopSuitingThem) {
  const auto refusal_in = [](const WorldRules& rules) {
    const World world(drawn_grid({"...", ".@."}), rules);
    return jps()
        .assess({.map = world.known(), .options = {}, .cheapest_map = world.cheapest_map()})
        .skip_reason;
  };
  EXPECT_EQ(refusal_in({.is_unknown = true}), "");
  EXPECT_EQ(refusal_in({.closures = 1}), "");
  EXPECT_THAT(refusal_in({.congestion = 1, .factor = 3}), testing::HasSubstr("costs"));

  const waymark::Setup closed_water{
      .map = drawn_grid({".@"}), .options = {}, .cheapest_map = drawn_grid({".W"})};
  EXPECT_THAT(jps().assess(closed_water).skip_reason, testing::HasSubstr("water"));
}

}  // namespace
}  // namespace waymark::test
