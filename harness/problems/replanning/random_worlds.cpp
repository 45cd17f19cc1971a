#include "harness/problems/replanning/random_worlds.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "scenarios/test_cases/random_map.hpp"

namespace waymark {
namespace {

TestCase::Change random_change(const TestCase& test_case, const std::set<TestCase::Place>& places,
                               Random& random) {
  TestCase::Change change{.step = whole_between(random, 0, 4),
                          .kind = one_of(random, {"close", "close", "open", "set"}),
                          .site = {}};
  // Coming back to a site undoes a change, or piles one on another.
  if (!test_case.script.empty() && random.chance(0.3)) {
    change.site = one_of(random, test_case.script).site;
  } else if (test_case.is_grid()) {
    change.site.from = change.site.to = one_of(random, places);
  } else {
    change.site = one_of(random, test_case.arcs);
    if (change.kind == "set" && random.chance(0.2)) change.site.to = one_of(random, places);
  }
  change.site.weight = test_case.is_grid() ? whole_between(random, 1, 4)
                                           : one_of(random, test_case.arcs).weight *
                                                 one_of<Cost>(random, {0, 1, 2, 2, 10}) / 2;
  return change;
}

void add_random_world(TestCase& test_case, Random& random) {
  Given& problem = test_case.problem;
  const bool is_unknown = test_case.is_grid() && random.chance(0.3);
  if (random.chance(0.3)) problem["sensor_radius"] = to_text(whole_between(random, 1, 3));
  if (random.chance(0.5))
    problem["agent"] = is_unknown || random.chance(0.3) ? "guided" : "stationary";
  if (is_unknown) return;
  const std::set<TestCase::Place> places = test_case.places();
  const bool has_factors = random.chance(0.5);
  for (std::int64_t left = whole_between(random, 1, 12); left > 0; --left) {
    TestCase::Change change = random_change(test_case, places, random);
    if (test_case.is_grid() && !has_factors && change.kind == "set") change.kind = "open";
    if (test_case.is_grid() || change.site.from != change.site.to)
      test_case.script.push_back(change);
  }
  std::ranges::sort(test_case.script);
}

void write_script(const TestCase& test_case, TestCase::Sections& sections) {
  std::vector<std::string> entries;
  entries.reserve(test_case.script.size());
  for (const TestCase::Change& change : test_case.script)
    entries.push_back(test_case.text_of(change));
  if (!entries.empty())
    sections.problem += fmt::format(", changes: {{script: [\n  {}]}}", fmt::join(entries, ",\n  "));
}

}  // namespace

TestCaseRules replanning_test_cases() {
  // An algorithm that sets `follows_changes` makes a promise that only replanning can test.
  return {.randomize = add_random_world,
          .amend_experiment = write_script,
          .also_checks = &Algorithm::follows_changes};
}

}  // namespace waymark
