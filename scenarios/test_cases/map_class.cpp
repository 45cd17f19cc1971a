#include "scenarios/test_cases/map_class.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "algorithms/core/options.hpp"
#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

struct MapProperty {
  std::string_view name;
  void (*impose)(MapClass&);
};

constexpr Cost greatest_small_weight = 1'000'000;

constexpr std::array<MapProperty, 8> map_properties{{
    {"grids", [](MapClass& maps) { maps.has_graphs = false; }},
    {"graphs", [](MapClass& maps) { maps.has_grids = false; }},
    {"undirected", [](MapClass& maps) { maps.is_undirected = true; }},
    {"with-coordinates", [](MapClass& maps) { maps.has_coordinates = true; }},
    {"positive-weights", [](MapClass& maps) { maps.least_weight = 1; }},
    {"small-weights",
     [](MapClass& maps) {
       maps.greatest_weight = std::min(maps.greatest_weight, greatest_small_weight);
     }},
    {"unit-weights", [](MapClass& maps) { maps.least_weight = maps.greatest_weight = 1; }},
    {"no-water", [](MapClass& maps) { maps.has_water = false; }},
}};

// Keeps the arcs that have an opposite one, and gives both the lower of their weights. That way, a
// cut that shrinks one arc of a pair also shrinks the other.
void keep_two_way_arcs(std::vector<TestCase::Link>& arcs) {
  std::map<std::pair<TestCase::Place, TestCase::Place>, Cost> weights;
  for (const TestCase::Link& arc : arcs) {
    Cost& least = weights.try_emplace({arc.from, arc.to}, arc.weight).first->second;
    least = std::min(least, arc.weight);
  }
  std::erase_if(arcs, [&](const auto& arc) { return !weights.contains({arc.to, arc.from}); });
  for (TestCase::Link& arc : arcs)
    arc.weight = std::min(weights[{arc.from, arc.to}], weights[{arc.to, arc.from}]);
}

}  // namespace

std::vector<std::string> MapClass::words() { return names_of(map_properties); }

void MapClass::narrow_to(std::string_view word) {
  map_properties.at(find_word("class of maps", word, words())).impose(*this);
}

bool MapClass::conform(TestCase& test_case) const {
  if (test_case.is_grid()) {
    for (const auto& [rule, value] : rules) test_case.rules[rule] = value;
    // A move out of water has no opposite move.
    if (!has_water || is_undirected) {
      for (std::string& row : test_case.rows) std::ranges::replace(row, 'W', '.');
    }
    return has_grids;
  }
  if (is_undirected) {
    keep_two_way_arcs(test_case.arcs);
    const std::set changes(test_case.script.begin(), test_case.script.end());
    std::erase_if(test_case.script, [&](TestCase::Change change) {
      std::swap(change.site.from, change.site.to);
      return !changes.contains(change);
    });
  }
  const auto limit = [&](Cost& weight) {
    weight = std::clamp(weight, least_weight, greatest_weight);
  };
  for (TestCase::Link& arc : test_case.arcs) limit(arc.weight);
  for (TestCase::Change& change : test_case.script) {
    if (change.kind == "set") limit(change.site.weight);
  }
  return has_graphs && !(has_coordinates && test_case.coordinates.empty());
}

}  // namespace waymark
