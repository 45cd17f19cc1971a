#include "scenarios/test_cases/shrink.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

using Place = TestCase::Place;
using Link = TestCase::Link;

class Shrinker {
 public:
  Shrinker(TestCase test_case, std::span<const Option> problem_options, MapClass maps,
           std::function<bool(const TestCase&)> still_fails)
      : best_(std::move(test_case)), maps_(std::move(maps)), still_fails_(std::move(still_fails)) {
    for (const Option& option : problem_options) {
      const auto* range = std::get_if<IntegerRange>(&option.domain);
      if (range != nullptr && !option.default_value.empty())
        least_counts_[option.name] = range->least;
    }
  }

  // Numbers come last, because there are many to try and they matter least.
  TestCase run(const Given& fixed_options) && {
    for (TestCase before; before != best_;) {
      before = best_;
      cut_queries();
      cut_settings(fixed_options);
      cut_items(&TestCase::script);
      if (best_.is_grid()) {
        cut_lines();
        clear_cells();
      } else {
        cut_nodes();
        cut_items(&TestCase::arcs);
        join_nodes();
      }
      if (before == best_) move_ends();
      if (before == best_) lower_numbers();
      if (before == best_ && !best_.is_grid()) renumber_nodes();
    }
    std::ranges::sort(best_.arcs);
    return std::move(best_);
  }

 private:
  // Applies an edit, and keeps it if the test case still fails. Returns whether it was kept.
  bool attempt(const std::function<void(TestCase&)>& edit) {
    TestCase edited = best_;
    edit(edited);
    if (!maps_.conform(edited) || edited == best_ || edited.queries.empty() ||
        !still_fails_(edited))
      return false;
    best_ = std::move(edited);
    return true;
  }

  // Takes out runs of half the items, then of a quarter, and so on.
  template <class Item>
  void cut_items(std::vector<Item> TestCase::* list) {
    for (auto run = (std::ssize(best_.*list) + 1) / 2; run > 0; run /= 2) {
      for (std::ptrdiff_t first = 0; first + run <= std::ssize(best_.*list);) {
        const bool is_cut = attempt([&](TestCase& edited) {
          auto& items = edited.*list;
          items.erase(items.begin() + first, items.begin() + first + run);
        });
        if (!is_cut) first += run;
      }
    }
  }

  void cut_queries() {
    for (const Link query : std::vector(best_.queries)) {
      if (attempt([&](TestCase& edited) { edited.queries = {query}; })) break;
    }
    cut_items(&TestCase::queries);
    attempt([](TestCase& edited) { edited.passes = 1; });
  }

  void cut_settings(const Given& fixed_options) {
    attempt([](TestCase& edited) {
      edited.problem.clear();
      edited.script.clear();
    });
    for (Given TestCase::* settings :
         {&TestCase::algorithm, &TestCase::problem, &TestCase::rules}) {
      for (const auto& setting : Given(best_.*settings)) {
        const std::string& key = setting.first;
        const bool is_fixed = settings == &TestCase::algorithm && fixed_options.contains(key);
        const bool is_count = settings == &TestCase::problem && least_counts_.contains(key);
        if (is_fixed || is_count || key == "name" || key == "kind") continue;
        attempt([&](TestCase& edited) { (edited.*settings).erase(key); });
      }
    }
    for (const auto& [key, least] : least_counts_) {
      if (!best_.problem.contains(key)) continue;
      lower(to_integer(best_.problem[key]).value_or(least), least,
            [name = key](TestCase& edited, Cost count) { edited.problem[name] = to_text(count); });
    }
    attempt([](TestCase& edited) { edited.coordinates.clear(); });
  }

  // Removes rows and columns. Whatever was on a removed line moves to a neighbouring one.
  void cut_lines() {
    for (std::int64_t Place::* axis : {&Place::x, &Place::y}) {
      const auto length = [&] {
        return axis == &Place::x ? std::ssize(best_.rows[0]) : std::ssize(best_.rows);
      };
      for (std::int64_t line = length() - 1; line >= 0 && length() > 1; --line) {
        for (const std::int64_t heir : {line - 1, line}) {
          if (heir >= 0 && heir < length() - 1 &&
              attempt([&](TestCase& edited) { cut_line(edited, axis, line, heir); }))
            break;
        }
      }
    }
  }

  static void cut_line(TestCase& grid, std::int64_t Place::* axis, std::int64_t line,
                       std::int64_t heir) {
    if (axis == &Place::y) {
      grid.rows.erase(grid.rows.begin() + line);
    } else {
      for (std::string& row : grid.rows) row.erase(row.begin() + line);
    }
    grid.move_places([&](Place place) {
      place.*axis = place.*axis == line ? heir : place.*axis - (place.*axis > line ? 1 : 0);
      return place;
    });
  }

  void clear_cells() {
    for (const Place cell : best_.places()) {
      attempt([&](TestCase& edited) {
        edited.rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] = '.';
      });
    }
  }

  void cut_nodes() {
    for (const Place node : best_.places()) {
      attempt([&](TestCase& edited) {
        edited.move_places(
            [&](Place other) { return other == node ? std::nullopt : std::optional(other); });
      });
    }
  }

  // Contracts arcs by merging one end into the other. The arc's weight is added to the arcs that it
  // continued, so that paths through it keep their costs.
  void join_nodes() {
    for (std::size_t next = 0; next < best_.arcs.size();) {
      const Link arc = best_.arcs[next++];
      for (const auto& [gone, kept] :
           {std::pair(&Link::from, &Link::to), {&Link::to, &Link::from}}) {
        const auto join = [&, gone = gone, kept = kept](TestCase& edited) {
          for (Link& other : edited.arcs) {
            if (other.*kept == arc.*gone) other.weight += arc.weight;
          }
          edited.move_places([&](Place node) { return node == arc.*gone ? arc.*kept : node; });
        };
        if (attempt(join)) break;
      }
    }
  }

  // Another query may show the same fault on less of the map.
  void move_ends() {
    for (Place Link::* end : {&Link::from, &Link::to}) {
      for (const Place place : best_.places()) {
        if (place >= best_.queries[0].*end) break;
        attempt([&](TestCase& edited) { edited.queries[0].*end = place; });
      }
    }
  }

  void renumber_nodes() {
    const std::set<Place> nodes = best_.places();
    attempt([&](TestCase& edited) {
      edited.move_places([&](Place node) -> std::optional<Place> {
        if (!nodes.contains(node)) return std::nullopt;
        return Place{1 + std::distance(nodes.begin(), nodes.find(node))};
      });
    });
  }

  // Lowers a number by trying `least` and then bisecting. A fault may come and go as the number
  // falls, so the result need not be the minimum.
  void lower(Cost value, Cost least, const std::function<void(TestCase&, Cost)>& set) {
    for (Cost next = least; next < value; next = least + ((value - least) / 2)) {
      if (attempt([&](TestCase& edited) { set(edited, next); })) {
        value = next;
      } else {
        least = next + 1;
      }
    }
  }

  // The rounds are limited, because weights that matter only by their differences could fall by one
  // in each round almost without end.
  void lower_numbers() {
    if (++rounds_of_numbers_ > most_rounds_of_numbers) return;
    while (attempt(halve_weights)) continue;
    for (std::size_t index = 0; index < best_.arcs.size(); ++index) {
      lower(best_.arcs[index].weight, 1,
            [&](TestCase& edited, Cost weight) { edited.arcs[index].weight = weight; });
    }
    for (std::size_t index = 0; index < best_.script.size(); ++index) {
      lower(best_.script[index].step, 0,
            [&](TestCase& edited, Cost step) { edited.script[index].step = step; });
      if (best_.script[index].kind != "set") continue;
      lower(best_.script[index].site.weight, 1,
            [&](TestCase& edited, Cost weight) { edited.script[index].site.weight = weight; });
    }
    for (const Place place : best_.uses_table() ? best_.places() : std::set<Place>{})
      lower(best_.table[place], 0, [&](TestCase& edited, Cost h) { edited.table[place] = h; });
  }

  static void halve_weights(TestCase& graph) {
    if (graph.is_grid()) return;
    const auto halve = [](Cost& weight) { weight -= weight / 2; };
    for (Link& arc : graph.arcs) halve(arc.weight);
    for (TestCase::Change& change : graph.script) halve(change.site.weight);
    for (auto& [place, h] : graph.table) halve(h);
  }

  static constexpr int most_rounds_of_numbers = 6;

  TestCase best_;
  MapClass maps_;
  std::function<bool(const TestCase&)> still_fails_;
  /// The least value of each option that counts something, such as k. Dropping such an option could
  /// raise it to its default.
  std::map<std::string, std::int64_t> least_counts_;
  int rounds_of_numbers_ = 0;
};

}  // namespace

TestCase shrunk(TestCase test_case, const Given& fixed_options,
                std::span<const Option> problem_options, const MapClass& maps,
                const std::function<bool(const TestCase&)>& still_fails) {
  return Shrinker(std::move(test_case), problem_options, maps, still_fails).run(fixed_options);
}

}  // namespace waymark
