#include "harness/check/random_test_case.hpp"

#include <algorithm>

#include "algorithms/heuristics/heuristic.hpp"
#include "harness/model/problem_kind.hpp"
#include "scenarios/test_cases/random_map.hpp"

namespace waymark {
namespace {

constexpr std::int64_t queries_on_a_map = 16;
constexpr std::int64_t first_large_case = 1000;

std::string random_value(const Option& option, Random& random) {
  if (const auto* choices = std::get_if<Choices>(&option.domain)) return one_of(random, *choices);
  if (const auto* real = std::get_if<RealRange>(&option.domain)) {
    const double span = real->greatest - real->least;
    const double rise = span <= 4 ? span * static_cast<double>(random.below(9)) / 8
                                  : one_of(random, {0.0, 0.125, 0.5, 1.0, 4.0, span});
    return to_text(std::min(real->least + rise, real->greatest));
  }
  // Integers stay near their minimum, because a large one often means much work.
  if (const auto* whole = std::get_if<IntegerRange>(&option.domain)) {
    const std::int64_t rise = whole_between(random, 0, 8);
    return to_text(whole->least > whole->greatest - rise ? whole->greatest : whole->least + rise);
  }
  return TestCase::table_file;
}

bool has_option(const HeuristicMaker& maker, const Option& option) {
  return std::ranges::count(maker.options, option.name, &Option::name) > 0;
}

bool is_of_another_heuristic(const Option& option, const Given& chosen) {
  const auto heuristic = chosen.find("heuristic");
  if (heuristic != chosen.end() && has_option(Heuristics::find(heuristic->second), option))
    return false;
  return option.is_companion && std::ranges::any_of(Heuristics::all(), [&](const auto& any) {
           return has_option(any, option);
         });
}

void add_random_options(TestCase& test_case, const CheckTarget& target, Random& random) {
  Given& chosen = test_case.algorithm = target.fixed_options;
  chosen["name"] = target.algorithm->name;
  const bool keeps_defaults = random.chance(0.25);
  for (const Option& option : target.algorithm->options) {
    if (is_of_another_heuristic(option, chosen)) continue;
    const bool is_needed = option.is_companion && option.default_value.empty();
    if (is_needed || (!keeps_defaults && random.chance(option.name == "heuristic" ? 1 : 0.6)))
      chosen.try_emplace(option.name, random_value(option, random));
  }
}

// Gives the case a table of h values. On a graph most tables are made consistent, because many
// algorithms accept no others.
void add_random_table(TestCase& test_case, Random& random) {
  const Cost unit =
      test_case.is_grid() ? 1 : std::max<Cost>(one_of(random, test_case.arcs).weight, 1);
  const std::int64_t greatest = one_of(random, {1, 4});
  for (const TestCase::Place place : test_case.places())
    test_case.table[place] = unit * whole_between(random, 0, greatest);
  for (bool has_fallen = random.chance(0.7); std::exchange(has_fallen, false);) {
    for (const TestCase::Link& arc : test_case.arcs) {
      const Cost bound = arc.weight + test_case.table[arc.to];
      if (test_case.table[arc.from] <= bound) continue;
      test_case.table[arc.from] = bound;
      has_fallen = true;
    }
  }
}

void add_random_problem(TestCase& test_case, const Algorithm& algorithm, Random& random) {
  const ProblemKind* kind = &ProblemKinds::find(algorithm.problem);
  for (const ProblemKind& other : ProblemKinds::all()) {
    const auto& also_checks = other.test_cases.also_checks;
    if (also_checks && also_checks(algorithm) && random.chance(0.1)) kind = &other;
  }
  if (kind->name != default_problem) test_case.problem["kind"] = kind->name;
  if (kind->test_cases.randomize) kind->test_cases.randomize(test_case, random);
}

void add_random_queries(TestCase& test_case, Random& random) {
  std::vector<TestCase::Place> ends;
  for (const TestCase::Place place : test_case.places()) {
    if (!test_case.is_grid() ||
        test_case.rows[static_cast<std::size_t>(place.y)][static_cast<std::size_t>(place.x)] != '@')
      ends.push_back(place);
  }
  for (std::int64_t count = 0; count < queries_on_a_map; ++count) {
    TestCase::Link query{.from = one_of(random, ends), .to = one_of(random, ends)};
    // Repeating a source or a target tests whatever the algorithm has cached for it.
    if (count > 0 && random.chance(0.15)) query.from = test_case.queries.back().from;
    if (count > 0 && random.chance(0.15)) query.to = test_case.queries.back().to;
    test_case.queries.push_back(query);
  }
}

void add_opposite_arcs(TestCase& graph) {
  std::set<std::pair<TestCase::Place, TestCase::Place>> ends;
  for (const TestCase::Link& arc : graph.arcs) ends.emplace(arc.from, arc.to);
  for (const TestCase::Link& arc : std::vector(graph.arcs)) {
    if (!ends.contains({arc.to, arc.from})) graph.arcs.push_back({arc.to, arc.from, arc.weight});
  }
}

void add_opposite_changes(TestCase& graph) {
  for (TestCase::Change change : std::exchange(graph.script, {})) {
    graph.script.push_back(change);
    std::swap(change.site.from, change.site.to);
    graph.script.push_back(change);
  }
}

TestCase case_with_random_map(const MapClass& maps, bool is_large, Random& random) {
  for (;;) {
    TestCase test_case{.passes = 2};
    if (random.chance(0.4)) {
      random_grid(test_case, is_large ? 14 : 6, random);
    } else {
      random_graph(test_case, is_large ? 30 : 10, random);
      if (test_case.arcs.empty()) test_case.arcs.push_back({{1}, {1}});
      if (maps.is_undirected) add_opposite_arcs(test_case);
    }
    if (maps.conform(test_case)) return test_case;
  }
}

}  // namespace

TestCase random_test_case(const CheckTarget& target, std::uint64_t seed, std::int64_t number) {
  Random random(seed, "check", static_cast<std::uint64_t>(number));
  const bool is_large = number >= first_large_case && random.chance(0.2);
  TestCase test_case = case_with_random_map(target.maps, is_large, random);
  add_random_queries(test_case, random);
  add_random_problem(test_case, *target.algorithm, random);
  if (target.maps.is_undirected && !test_case.is_grid()) add_opposite_changes(test_case);
  // A script may have brought new weights.
  static_cast<void>(target.maps.conform(test_case));
  add_random_options(test_case, target, random);
  if (test_case.uses_table()) add_random_table(test_case, random);
  return test_case;
}

}  // namespace waymark
