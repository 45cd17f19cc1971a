#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/options.hpp"
#include "algorithms/core/own_counters.hpp"
#include "algorithms/core/registry.hpp"
#include "algorithms/core/solver_factory.hpp"
#include "algorithms/core/tables.hpp"
#include "algorithms/maps/map.hpp"
#include "algorithms/search/observer.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

// An `Algorithm` is the descriptor under which an algorithm is registered. For each map and each
// setting of the options, the caller builds a `Setup`. The descriptor's `assess` turns that into an
// `Applicability`, which has the `Guarantee` or a skip reason, and its `prepare` turns it into the
// solver that answers queries.

/// What an algorithm promises whenever a path exists.
struct Guarantee {
  enum class Kind : std::uint8_t { optimal, within_factor, some_path, may_fail };

  Kind kind;
  double factor = 1;

  static Guarantee optimal() { return {.kind = Kind::optimal}; }
  static Guarantee some_path() { return {.kind = Kind::some_path}; }
  static Guarantee may_fail() { return {.kind = Kind::may_fail}; }
  static Guarantee within(double factor) {
    return {.kind = factor == 1 ? Kind::optimal : Kind::within_factor, .factor = factor};
  }

  [[nodiscard]] std::string describe() const;

  bool operator==(const Guarantee&) const = default;
};

/// A solver throws this when it finds that an assumption, such as the admissibility of its
/// heuristic, does not hold. Its answer then counts as wrong.
class BrokenPromise : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Everything that an algorithm is assessed and prepared with: the map, a value for each option,
/// and the observer of its searches, if there is one.
struct Setup {
  AnyMap map;
  Options options;
  Observer* observer = nullptr;
  /// The options of the problem, such as `agent`.
  Options problem{};
  /// If the map changes, this is a fixed map with every arc that it can ever have, each at its
  /// lowest weight. A heuristic that is built on the cheapest map stays valid after every change.
  std::optional<AnyMap> cheapest_map{};
  /// Whether `map` and `cheapest_map` have been reversed, for a search from the goal.
  bool is_reversed = false;
  /// The seed of the algorithm's random choices.
  std::uint64_t seed = 1;
  /// The store through which settings share their preprocessing, or null if they share none.
  TableStore* store = nullptr;
  /// The storage for the algorithm's own counters, or null if nobody reads them.
  std::shared_ptr<OwnCounters> own_counters{};
  /// Gives the user a warning that only preprocessing can discover. The text goes into the result
  /// folder and the report, once for all maps of a scenario on which it is the same.
  std::function<void(std::string_view)> warn = [](std::string_view) {};

  /// Returns a handle on the counter of that name, which must be among `Algorithm::counters`.
  [[nodiscard]] Counter counter(std::string_view name) const;

  /// Returns the tables that `build` makes, or reuses those that another setting built for the same
  /// map and name. The tables must therefore depend only on the map `from` and on what `name`
  /// spells out.
  [[nodiscard]] Tables shared(const AnyMap& from, std::string_view name,
                              const std::function<Tables()>& build) const {
    return store == nullptr ? build() : store->get(from, name, build);
  }
};

/// What an algorithm will do in a `Setup`, known before it runs.
struct Applicability {
  Guarantee guarantee;
  /// The requirement that the map does not meet, or empty. If it is set, the algorithm is skipped.
  std::string skip_reason{};
  /// Something that the user should know, though the algorithm can run.
  std::string warning{};
  /// The name of the heuristic that the algorithm will use, with `auto` resolved.
  std::string heuristic{};
  /// Whether the heuristic is reached through an indirect call, and so costs a little more.
  bool calls_indirectly = false;
  /// Whether a replanner may keep a plan that is still legal. The guarantee then covers only the
  /// plans that it makes anew.
  bool may_keep_plans = false;
  /// Whether the algorithm finds a single path, as a baseline in a problem that asks for several.
  bool finds_one_path = false;
  /// Whether the solver fills in `Answer::f_tally`.
  bool records_f = false;

  void add_warning(std::string_view text) {
    warning.append(warning.empty() ? "" : "; ").append(text);
  }

  bool operator==(const Applicability&) const = default;
};

/// The kind of problem that an algorithm or an experiment has unless it names another.
inline constexpr const char* default_problem = "shortest-path";

/// All that the rest of Waymark knows about an algorithm.
struct Algorithm {
  static constexpr std::string_view kind = "algorithm";

  std::string name;
  std::string summary;
  std::string citation{};
  /// The name of the kind of problem that it solves.
  std::string problem = default_problem;
  /// The guarantee in words, for all values of the options.
  std::string promise;
  std::vector<Option> options{};
  /// Says what the algorithm guarantees in a setup, or why it must be skipped.
  std::function<Applicability(const Setup&)> assess;
  /// Makes the solver that the algorithm's kind of problem asks for. It is called only if `assess`
  /// gave no skip reason.
  SolverFactory prepare{};
  /// Whether the solver copies nothing from the map, and so stays correct when the map is changed.
  /// Otherwise the algorithm is prepared again for each replan.
  bool follows_changes = false;
  std::vector<CounterColumn> counters{};
  /// Whether the solver fills in `Counters`. If it does not, their columns stay empty.
  bool reports_counts = true;
};

using Algorithms = Registry<Algorithm>;

/// Prepares the registered shortest-path algorithm of that name for a map. Throws
/// `std::invalid_argument` if the name or an option is wrong, or if the algorithm does not suit the
/// map.
std::unique_ptr<Solver> solver_for(std::string_view name, const AnyMap& map,
                                   const std::map<std::string, std::string>& options = {});

/// The `assess` of an algorithm that suits every map and finds a shortest path.
inline Applicability always_optimal(const Setup& /*setup*/) {
  return {.guarantee = Guarantee::optimal()};
}

/// Returns the skip reason of an algorithm that runs only on a `Map`, or "" if `map` is one.
template <StoredMap Map>
std::string skip_reason_unless(const AnyMap& map) {
  return map_as<Map>(map) != nullptr ? "" : "it needs a " + std::string(Map::traits.name);
}

/// The `assess` of an algorithm that suits grids alone, and finds a shortest path.
inline Applicability optimal_on_grids(const Setup& setup) {
  return {.guarantee = Guarantee::optimal(), .skip_reason = skip_reason_unless<Grid>(setup.map)};
}

/// Returns the skip reason of an algorithm that needs a grid like those of the public benchmarks,
/// with 8 moves and no corner cutting, water or congestion. Returns "" if the map is such a grid.
std::string skip_reason_unless_plain_grid(const Setup& setup);

}  // namespace waymark
