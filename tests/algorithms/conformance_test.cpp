// Every shortest-path algorithm, through its descriptor alone.

#include <gtest/gtest.h>

#include <algorithm>

#include "scenarios/test_cases/generate.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {
namespace {

void check_against_brute_force(const SmallMap& small, Query query, Guarantee guarantee,
                               const Answer& answer) {
  const Cost optimal = small.distance(query);
  if (answer.path.empty()) {
    RC_ASSERT(answer.cost == infinite_cost);
    RC_ASSERT(optimal == infinite_cost || guarantee.kind == Guarantee::Kind::may_fail);
    return;
  }
  RC_ASSERT(answer.path.front() == query.source && answer.path.back() == query.target);
  Cost sum = 0;
  for (std::size_t step = 1; step < answer.path.size(); ++step) {
    sum += small.arcs.at({answer.path[step - 1], answer.path[step]});
    RC_ASSERT(std::ranges::count(answer.path, answer.path[step]) == 1);
  }
  RC_ASSERT(sum == answer.cost);
  if (guarantee.kind == Guarantee::Kind::optimal) RC_ASSERT(sum == optimal);
  if (guarantee.kind == Guarantee::Kind::within_factor) {
    RC_ASSERT(static_cast<long double>(sum) <=
              guarantee.factor * static_cast<long double>(optimal));
  }
}

void expect_same_work(const Algorithm& algorithm, const AnyMap& map, const Given& given,
                      const std::shared_ptr<const NodeTable>& table,
                      const std::vector<Task>& tasks) {
  const auto prepared = [&](const Given& own) {
    Options options(algorithm.options, own);
    options.attach("table", table);
    const waymark::Setup setup{.map = map, .options = options};
    return algorithm.assess(setup).skip_reason.empty() ? algorithm.prepare(setup) : nullptr;
  };
  Given tuned_options = given;
  tuned_options["queue"] = "auto";
  const auto tuned = prepared(tuned_options);
  const auto other = prepared(given);
  if (!tuned) return;
  Answer first;
  Answer second;
  for (const Task& task : tasks) {
    tuned->solve(task.query, first);
    other->solve(task.query, second);
    ASSERT_EQ(first.cost, second.cost) << testing::PrintToString(given);
    ASSERT_EQ(first.counters.expansions, second.counters.expansions)
        << testing::PrintToString(given);
    ASSERT_EQ(first.counters.reexpansions, second.counters.reexpansions);
  }
}

class Conformance : public testing::TestWithParam<std::string> {};
class QueueChoice : public testing::TestWithParam<std::string> {};

TEST_P(Conformance, KeepsItsGuaranteeOnSmallMaps) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  // Refusals are not discarded, because RapidCheck gives up on an algorithm that suits few maps.
  int suited = 0;
  EXPECT_TRUE(rc::check([&] {
    const SmallMap small = any_small_map();
    const waymark::Setup setup{.map = small.map,
                               .options = options_on(small.map, algorithm, any_options(algorithm))};
    const Applicability applicability = algorithm.assess(setup);
    if (!applicability.skip_reason.empty()) return;
    ++suited;
    // One solver answers all, so that state which leaks between queries shows.
    const auto solver = algorithm.prepare(setup);
    Answer answer;
    for (int asked = 0; asked < 20; ++asked) {
      const Query query = any_query(small);
      solver->solve(query, answer);
      check_against_brute_force(small, query, applicability.guarantee, answer);
      if (query.source == query.target) RC_ASSERT(answer.counters.expansions == 0);
    }
  }));
  EXPECT_GE(suited, 20);
}

TEST_P(QueueChoice, LeavesTheWorkAloneOnSmallMaps) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  EXPECT_TRUE(rc::check([&] {
    const SmallMap small = any_small_map();
    std::vector<Task> tasks(20);
    for (Task& task : tasks) task.query = any_query(small);
    expect_same_work(algorithm, small.map, any_options(algorithm), any_table(small.map), tasks);
    RC_ASSERT(!HasFailure());
  }));
}

// Only these fill the buckets enough to reach every way of sorting them.
TEST_P(QueueChoice, LeavesTheWorkAloneOnLargeMaps) {
  const Algorithm& algorithm = Algorithms::find(GetParam());
  const std::vector<AnyMap> maps{
      generated_map("road", {{"nodes", "20000"}}),
      generated_map("road", {{"nodes", "20000"}, {"metric", "time"}}),
      generated_map("random", {{"width", "200"}}),
      generated_map("maze", {{"width", "150"}, {"corridor_width", "5"}}),
      generated_map("rooms", {{"width", "150"}}, 1, {.costs = ten_fourteen_costs}),
      generated_map("random", {{"width", "300"}, {"density", "0.05"}}, 1,
                    {.diagonals = false, .costs = uniform_costs})};
  // Each queue, and each other choice with the heap.
  std::vector<Given> settings;
  for (const Option& option : algorithm.options) {
    if (option.name == "weight")
      settings.push_back({{"weight", "1.3"}, {"reopen", "propagate"}, {"queue", "heap"}});
    if (option.name != "heuristic" && option.name != "ties" && option.name != "queue") continue;
    for (const std::string& choice : std::get<Choices>(option.domain)) {
      if (choice != option.default_value)
        settings.push_back({{option.name, choice}, {"queue", "heap"}});
    }
  }
  for (const AnyMap& map : maps) {
    const std::vector<Task> tasks = generated_tasks(map, "random", {{"count", "25"}});
    for (const Given& given : settings) expect_same_work(algorithm, map, given, nullptr, tasks);
  }
}

std::vector<std::string> names_with_a_queue() {
  std::vector<std::string> names = algorithms_for("shortest-path");
  std::erase_if(names, [](const std::string& name) {
    return std::ranges::count(Algorithms::find(name).options, "queue", &Option::name) == 0;
  });
  return names;
}

INSTANTIATE_TEST_SUITE_P(All, Conformance, testing::ValuesIn(algorithms_for("shortest-path")),
                         test_name);
INSTANTIATE_TEST_SUITE_P(All, QueueChoice, testing::ValuesIn(names_with_a_queue()), test_name);

}  // namespace
}  // namespace waymark::test
