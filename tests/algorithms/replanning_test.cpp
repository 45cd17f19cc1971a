// Map editors, and every algorithm as a replanner, against a model of a small map that changes.

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "algorithms/replanning/from_scratch.hpp"
#include "algorithms/replanning/replanner.hpp"
#include "scenarios/formats/values.hpp"
#include "scenarios/reference/route_reference.hpp"
#include "tests/support/changing_map.hpp"
#include "tests/support/test_world.hpp"

namespace waymark::test {
namespace {

Arcs arcs_of(const AnyMap& map, bool turn_round) {
  Arcs arcs;
  const auto add = [&](Node tail, Node head, Cost weight) {
    arcs[turn_round ? std::pair(head, tail) : std::pair(tail, head)] = weight;
  };
  std::visit([&](const auto& typed) { for_all_arcs(typed, add); }, map);
  return arcs;
}

TEST(MapEditor, ShowsAndListsEachChange) {
  EXPECT_TRUE(rc::check([] {
    ChangingMap changing;
    const AnyMap forward = changing.map();
    const AnyMap backward = reversed(forward);
    for (Arcs arcs = changing.arcs(); const int step : {1, 2, 3, 4, 5}) {
      for (const ArcChange& change : changing.change()) {
        const auto known = arcs.try_emplace({change.tail, change.head}, infinite_cost).first;
        RC_ASSERT(change.before == known->second && change.after != change.before);
        known->second = change.after;
        if (change.after == infinite_cost) arcs.erase(known);
      }
      RC_LOG() << "step " << step << '\n';
      RC_ASSERT(arcs == changing.arcs());
      RC_ASSERT(arcs == arcs_of(forward, false));
      RC_ASSERT(arcs == arcs_of(backward, true));
    }
  }));
}

TEST(RouteReference, FindsTheDistanceOrSaysThatNothingIsCheaper) {
  EXPECT_TRUE(rc::check([] {
    ChangingMap changing;
    const Node goal = changing.any_query().target;
    RouteReference reference(changing.map(), changing.cheapest_map(), goal);
    for (int asked = 0; asked < 30; ++asked) {
      if (asked % 3 == 2) reference.note(changing.change());
      const Node source = changing.any_query().source;
      const Cost distance = changing.distance({.source = source, .target = goal});
      const Cost to_beat = std::min(
          any_of<Cost>({distance / 2, distance, distance + 1, infinite_cost}), infinite_cost);
      Path route;
      RC_ASSERT(reference.improve(source, to_beat, route) == std::min(distance, to_beat));
      RC_ASSERT(route.empty() == (distance >= to_beat));
      if (route.empty()) continue;
      RC_ASSERT(route.front() == source && route.back() == goal);
      RC_ASSERT(std::visit([&](const auto& map) { return path_cost(map, route); },
                           changing.map()) == distance);
    }
  }));
}

// Returns whether there is a plan.
bool check_plan(const ChangingMap& changing, const Replanner& planner,
                const Applicability& applicability, Query query, const Replan& replan) {
  const Cost optimal = changing.distance(query);
  RC_ASSERT(!replan.is_kept || applicability.may_keep_plans);
  if (!replan.is_kept && replan.cost == infinite_cost) {
    RC_ASSERT(optimal == infinite_cost ||
              applicability.guarantee.kind == Guarantee::Kind::may_fail);
    return false;
  }
  Cost sum = 0;
  std::set<Node> visited;
  for (Node node = query.source; node != query.target; node = planner.next(node)) {
    RC_ASSERT(visited.insert(node).second);
    sum += changing.arcs().at({node, planner.next(node)});
  }
  if (replan.is_kept) return true;
  RC_ASSERT(sum == replan.cost);
  if (applicability.guarantee.kind == Guarantee::Kind::optimal) RC_ASSERT(sum == optimal);
  if (applicability.guarantee.kind == Guarantee::Kind::within_factor) {
    RC_ASSERT(static_cast<long double>(sum) <=
              applicability.guarantee.factor * static_cast<long double>(optimal));
  }
  return true;
}

void run_any_episode(ChangingMap& changing, Replanner& planner, const Applicability& applicability,
                     bool agent_moves) {
  Query query = changing.any_query();
  Replan replan = planner.start(query);
  for (int step = 0; step < 12; ++step) {
    const bool has_plan = check_plan(changing, planner, applicability, query, replan);
    // The agent waits, follows its plan, or is led anywhere else.
    const int moves = agent_moves ? any_between(-1, 3) : 0;
    if (moves < 0) query.source = changing.any_query().source;
    for (int move = 0; has_plan && move < moves && query.source != query.target; ++move) {
      query.source = planner.next(query.source);
    }
    replan = planner.replan(query.source, changing.change());
  }
}

class Replanning : public testing::TestWithParam<std::string> {};

// Each case is three episodes of one planner, so that state which leaks between them shows.
TEST_P(Replanning, KeepsItsGuaranteeWhileASmallMapChanges) {
  const Algorithm& named = Algorithms::find(GetParam());
  const Algorithm algorithm = named.prepare.makes<Solver>() ? from_scratch(named) : named;
  int suited = 0;
  EXPECT_TRUE(rc::check([&] {
    ChangingMap changing;
    waymark::Setup setup{
        .map = changing.map(),
        .options = options_on(changing.cheapest_map(), algorithm, any_options(algorithm)),
        .problem = agent_is("guided"),
        .cheapest_map = changing.cheapest_map()};
    const bool agent_moves = algorithm.assess(setup).skip_reason.empty();
    if (!agent_moves) setup.problem = agent_is("stationary");
    const Applicability applicability = algorithm.assess(setup);
    if (!applicability.skip_reason.empty()) return;
    ++suited;
    const auto planner = algorithm.prepare.make<Replanner>(setup);
    for (int episode = 0; episode < 3; ++episode) {
      run_any_episode(changing, *planner, applicability, agent_moves);
      planner->map_was_replaced();
    }
  }));
  EXPECT_GE(suited, 20);
}

class ReplanningQueue : public testing::TestWithParam<std::string> {};

// Only long episodes on large maps fill the tuned queue enough to sweep and widen its lists.
TEST_P(ReplanningQueue, LeavesTheWorkAlone) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  const bool stays = GetParam() == "lpastar";
  const WorldRules busy{.closures = 0.001, .congestion = 0.002, .factor = 200, .duration = 5};
  const std::vector<std::pair<AnyMap, WorldRules>> worlds{
      {generated_map("maze", {{"width", "60"}, {"corridor_width", "2"}}),
       {.is_unknown = true, .sensor_radius = 2}},
      {generated_map("random", {{"width", "70"}}, 1, {.costs = uniform_costs}), busy},
      {generated_map("road", {{"nodes", "3000"}}), busy}};
  for (const auto& world : worlds) {
    const AnyMap& map = world.first;
    const auto searches_with = [&](const std::string& queue) {
      TestWorld context(map, world.second, algorithm, {{"queue", queue}},
                        stays ? Agent::stationary : Agent::own);
      std::vector<ReplanRecord> all;
      for (const Task& task : generated_tasks(map, "random", {{"count", "8"}})) {
        const Episode episode = context.run(task.query);
        EXPECT_EQ(episode.verdict.note, "");
        for (ReplanRecord replan : episode.replans) {
          replan.counters.percolates.reset();
          all.push_back(replan);
        }
      }
      return all;
    };
    EXPECT_TRUE(searches_with("auto") == searches_with("heap"));
  }
}

INSTANTIATE_TEST_SUITE_P(All, ReplanningQueue, testing::ValuesIn(algorithms_for("replanning")),
                         test_name);

std::vector<std::string> all_planners() {
  std::vector<std::string> names = algorithms_for("replanning");
  std::ranges::copy(algorithms_for("shortest-path"), std::back_inserter(names));
  return names;
}

INSTANTIATE_TEST_SUITE_P(All, Replanning, testing::ValuesIn(all_planners()), test_name);

struct CaseSummary {
  Cell agent;
  Cell blocked;
};

// The plans' costs, at the start and after each sighting.
std::vector<double> costs_on(const std::string& name, const std::vector<std::string>& rows,
                             GridRules rules, Cell start, Cell goal,
                             const std::vector<CaseSummary>& summaries) {
  std::vector<Terrain> cells;
  for (const std::string& row : rows) append_row(row, std::ssize(row), cells);
  const Grid grid(std::ssize(rows[0]), std::ssize(rows), cells, rules);
  const auto editor = MapEditor::of(grid, 1);
  const Algorithm& algorithm = Algorithms::find(name);
  const auto planner = algorithm.prepare.make<Replanner>(
      {.map = editor->map(), .options = Options(algorithm.options)});
  std::vector<double> costs;
  const auto add = [&](const Replan& replan) {
    costs.push_back(replan.cost == infinite_cost
                        ? -1
                        : static_cast<double>(replan.cost) / static_cast<double>(grid.unit()));
  };
  add(planner->start({.source = grid.node_of(start), .target = grid.node_of(goal)}));
  for (const auto& [agent, blocked] : summaries) {
    editor->set(static_cast<Site>(grid.node_of(blocked)),
                {.terrain = Terrain::blocked, .weight = 1});
    add(planner->replan(grid.node_of(agent), editor->take_changes()));
  }
  return costs;
}

TEST(Replanning, PassesTheCasesThatOtherLibrariesFailed) {
  for (const char* name : {"dstar", "focussed-dstar", "dstar-lite", "mpgaa"}) {
    EXPECT_THAT(costs_on(name, {".......", "@......", ".@.....", ".......", ".......", "......."},
                         {}, {0, 5}, {6, 1}, {{{1, 4}, {5, 1}}, {{2, 3}, {2, 0}}}),
                testing::Pointwise(testing::DoubleNear(1e-6), {7.656854, 6.828427, 5.414214}))
        << "keys that doubles would round, in " << name;
    EXPECT_THAT(costs_on(name, {"....."}, {.diagonals = false}, {0, 0}, {4, 0}, {{{1, 0}, {3, 0}}}),
                testing::ElementsAre(4, -1))
        << "a sealed goal, in " << name;
  }
}

}  // namespace
}  // namespace waymark::test
