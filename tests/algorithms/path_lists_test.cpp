// Every algorithm that lists paths, and the checks of such lists, against enumeration.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "algorithms/k_paths/path_list_solver.hpp"
#include "harness/model/problem_kind.hpp"
#include "scenarios/reference/missing_path.hpp"
#include "scenarios/reference/overlaps.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {
namespace {

using Paths = std::set<std::pair<Cost, Path>>;

// Depth first, leaving out only what cannot be among the k cheapest.
Paths enumerated(const SmallMap& small, Query query, std::size_t k) {
  Paths best;
  std::vector<std::pair<Cost, Path>> stack{{0, {query.source}}};
  for (int steps = 0; !stack.empty(); ++steps) {
    RC_PRE(steps < 20'000);
    const auto [cost, path] = std::move(stack.back());
    stack.pop_back();
    const Cost rest = small.distance({path.back(), query.target});
    if (rest == infinite_cost || (best.size() == k && cost + rest >= best.rbegin()->first))
      continue;
    if (path.back() == query.target) {
      best.emplace(cost, path);
      if (best.size() > k) best.erase(--best.end());
      continue;
    }
    for (auto arc = small.arcs.lower_bound({path.back(), Node{0}});
         arc != small.arcs.end() && arc->first.first == path.back(); ++arc) {
      if (std::ranges::count(path, arc->first.second) > 0) continue;
      stack.emplace_back(cost + arc->second, path).second.push_back(arc->first.second);
    }
  }
  return best;
}

PathList list_of(const Paths& paths) {
  PathList list;
  for (const auto& [cost, path] : paths) list.add(path, cost);
  return list;
}

Cost shared_cost(const SmallMap& small, std::span<const Node> first, std::span<const Node> second) {
  Cost shared = 0;
  for (std::size_t step = 1; step < first.size(); ++step) {
    if (!std::ranges::search(second, first.subspan(step - 1, 2)).empty()) {
      shared += small.arcs.at({first[step - 1], first[step]});
    }
  }
  return shared;
}

Setup setup_for(const Algorithm& algorithm, const AnyMap& map, const Options& options,
                const Given& problem) {
  const ProblemKind& kind = ProblemKinds::find(algorithm.problem);
  return {.map = map, .options = options, .problem = Options(kind.options, problem)};
}

PathList solved_by(PathListSolver& solver, Query query) {
  PathList paths;
  solver.solve(query, paths);
  return paths;
}

void check_each_path(const SmallMap& small, Query query, const PathList& paths) {
  std::set<Path> distinct;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    const std::span<const Node> path = paths[index];
    RC_ASSERT(path.front() == query.source && path.back() == query.target);
    RC_ASSERT(std::set(path.begin(), path.end()).size() == path.size());
    RC_ASSERT(shared_cost(small, path, path) == paths.costs[index]);
    RC_ASSERT(distinct.emplace(path.begin(), path.end()).second);
  }
}

class ExactLists : public testing::TestWithParam<std::string> {};
class AlternativeRoutes : public testing::TestWithParam<std::string> {};

TEST_P(ExactLists, EqualEnumeration) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  EXPECT_TRUE(rc::check([&] {
    const SmallMap small = any_between(0, 9) == 0 ? any_small_grid() : any_small_graph();
    const auto k = any_of<std::size_t>({1, 2, 3, 7, 20, 150});
    const waymark::Setup setup =
        setup_for(algorithm, small.map, options_on(small.map, algorithm, any_options(algorithm)),
                  {{"k", std::to_string(k)}});
    RC_PRE(algorithm.assess(setup).skip_reason.empty());
    const auto solver = algorithm.prepare.make<PathListSolver>(setup);
    for (int asked = 0; asked < 4; ++asked) {
      const Query query = any_query(small);
      const PathList paths = solved_by(*solver, query);
      check_each_path(small, query, paths);
      RC_ASSERT(paths.costs == list_of(enumerated(small, query, k)).costs);
    }
  }));
}

// Sparse maps force long detours, and so patches upon patches.
TEST(ExactPaths, AgreeOnMapsTooLargeToEnumerate) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (const AnyMap& map : {generated_map("road", {{"nodes", "120"}, {"one_way", "0.6"}}, seed),
                              generated_map("random", {{"width", "16"}, {"density", "0.36"}}, seed,
                                            {.diagonals = false}),
                              generated_map("rooms", {{"width", "13"}}, seed)}) {
      const auto solver_named = [&](const char* name) {
        const Algorithm& algorithm = Algorithms::find(name);
        return algorithm.prepare.make<PathListSolver>(
            setup_for(algorithm, map, Options(algorithm.options), {{"k", "200"}}));
      };
      const auto fast = solver_named("k-paths");
      const auto plain = solver_named("yen");
      for (const Task& task : generated_tasks(map, "random", {{"count", "6"}})) {
        ASSERT_EQ(solved_by(*fast, task.query).costs, solved_by(*plain, task.query).costs) << seed;
      }
    }
  }
}

TEST_P(AlternativeRoutes, KeepBothBounds) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  std::size_t alternatives = 0;
  EXPECT_TRUE(rc::check([&] {
    const SmallMap small = any_small_map();
    const auto k = any_between<std::size_t>(1, 5);
    const auto stretch = any_of<double>({1, 1.25, 2, 100});
    const auto overlap = any_of<double>({0, 0.25, 0.5, 1});
    const waymark::Setup setup = setup_for(
        algorithm, small.map, options_on(small.map, algorithm, any_options(algorithm)),
        {{"k", std::to_string(k)}, {"stretch", to_text(stretch)}, {"overlap", to_text(overlap)}});
    RC_PRE(algorithm.assess(setup).skip_reason.empty());
    const auto solver = algorithm.prepare.make<PathListSolver>(setup);
    for (int asked = 0; asked < 6; ++asked) {
      const Query query = any_query(small);
      const PathList paths = solved_by(*solver, query);
      check_each_path(small, query, paths);
      RC_ASSERT(paths.size() <= k && std::ranges::is_sorted(paths.costs));
      RC_ASSERT((paths.size() == 0 ? infinite_cost : paths.costs[0]) == small.distance(query));
      const auto exact = [](Cost cost) { return static_cast<long double>(cost); };
      for (std::size_t later = 1; later < paths.size(); ++later, ++alternatives) {
        RC_ASSERT(exact(paths.costs[later]) <= stretch * exact(paths.costs[0]));
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
          RC_ASSERT(exact(shared_cost(small, paths[earlier], paths[later])) <=
                    overlap * exact(paths.costs[earlier]));
        }
      }
    }
  }));
  EXPECT_GT(alternatives, 300) << "too few routes were found to test the bounds";
}

// A town's streets are told apart by their speeds: local ones are under 35 km/h, and the 50 and
// 70 km/h ones are main roads if they are shorter than any in the country.
TEST_P(AlternativeRoutes, FavourTheMainRoadsOfTowns) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  const Graph graph = std::get<Graph>(generated_map("road", {{"metric", "time"}}));
  struct Lengths {
    double local = 0;
    double main = 0;
  };
  const auto add = [&](Lengths& lengths, Node tail, Node head) {
    const double metres = std::hypot(graph.points()[tail].x - graph.points()[head].x,
                                     graph.points()[tail].y - graph.points()[head].y);
    const double speed = 3600 * metres / static_cast<double>(weight_of(graph, tail, head));
    if (metres < 200) (speed < 35 ? lengths.local : lengths.main) += metres;
  };
  Lengths network;
  for_all_arcs(graph, [&](Node tail, Node head, Cost) { add(network, tail, head); });
  Lengths driven;
  const auto solver = algorithm.prepare.make<PathListSolver>(
      setup_for(algorithm, graph, Options(algorithm.options), {}));
  for (const Task& task : generated_tasks(graph, "rank", {{"least", "4096"}})) {
    const PathList paths = solved_by(*solver, task.query);
    for (std::size_t index = 1; index < paths.size(); ++index) {
      for (std::size_t step = 1; step < paths[index].size(); ++step) {
        add(driven, paths[index][step - 1], paths[index][step]);
      }
    }
  }
  const double main_share = driven.main / (driven.main + driven.local);
  EXPECT_GT(main_share, 0.6);
  EXPECT_GT(main_share, 2 * network.main / (network.main + network.local));
}

INSTANTIATE_TEST_SUITE_P(All, ExactLists, testing::ValuesIn(algorithms_for("k-paths")), test_name);
INSTANTIATE_TEST_SUITE_P(All, AlternativeRoutes, testing::ValuesIn(algorithms_for("alternatives")),
                         test_name);

TEST(MissingPath, IsFoundExactlyWhenOneIsLeftOut) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_graph();
    const auto k = any_of<std::size_t>({3, 10, 60});
    Paths paths = enumerated(small, any_query(small), k);
    RC_PRE(paths.size() > 1);
    const Cost to_beat = paths.size() < k ? infinite_cost : paths.rbegin()->first;
    RC_ASSERT(!missing_path_cost(small.map, list_of(paths), to_beat));
    const auto dropped =
        std::next(paths.begin(), any_between<std::ptrdiff_t>(0, std::ssize(paths) - 1));
    const Cost cost = paths.extract(dropped).value().first;
    RC_ASSERT(missing_path_cost(small.map, list_of(paths), to_beat).value_or(to_beat) == cost);
  }));
}

TEST(Overlaps, AreThoseOfComparingEachPair) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_graph();
    const PathList paths =
        list_of(enumerated(small, any_query(small), any_of<std::size_t>({2, 3, 25})));
    std::vector<double> expected(paths.size());
    for (std::size_t later = 0; later < paths.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        const auto shared = static_cast<double>(shared_cost(small, paths[earlier], paths[later]));
        if (shared == 0) continue;
        expected[later] =
            std::max(expected[later], shared / static_cast<double>(paths.costs[earlier]));
      }
    }
    RC_ASSERT(greatest_overlaps(small.map, paths) == expected);
  }));
}

}  // namespace
}  // namespace waymark::test
