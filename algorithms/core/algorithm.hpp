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

/// A solver throws this when it finds that an assumption fails. Its answer then counts as wrong.
class BrokenPromise : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An algorithm's circumstances: the map, a value for each option, and who is watching.
struct Setup {
  AnyMap map;
  Options options;
  Observer* observer = nullptr;
  /// The settings of the problem, such as `agent`.
  Options problem{};
  /// For a map that changes: a fixed one with each arc that it can have, at its cheapest.
  std::optional<AnyMap> cheapest_map{};
  /// Whether the two maps have been turned round, for a search from the goal.
  bool is_reversed = false;
  /// The seed of whatever the algorithm leaves to chance.
  std::uint64_t seed = 1;
  /// Where preparation is shared with other sweep points, if it is.
  TableStore* store = nullptr;
  /// Where the algorithm's own counters go, if anybody reads them.
  std::shared_ptr<OwnCounters> own_counters{};
  /// Tells the user of something that only the preparation finds out. The text goes into the
  /// result folder and the report, once for all maps of a scenario on which it is the same.
  std::function<void(std::string_view)> warn = [](std::string_view) {};

  /// One of the `counters` of the algorithm's descriptor.
  [[nodiscard]] Counter counter(std::string_view name) const;

  /// What `build` gives, or gave to another sweep point. It must depend on `from` alone, and on
  /// nothing else that `name` does not spell out.
  [[nodiscard]] Tables shared(const AnyMap& from, std::string_view name,
                              const std::function<Tables()>& build) const {
    return store == nullptr ? build() : store->get(from, name, build);
  }
};

/// What an algorithm will do in a `Setup`, known before it runs.
struct Applicability {
  Guarantee guarantee;
  /// The requirement that the map does not meet, if there is one. The algorithm is then skipped.
  std::string skip_reason{};
  /// Something that the user should know, though the algorithm can run.
  std::string warning{};
  /// The heuristic that it will use, with `auto` resolved.
  std::string heuristic{};
  /// Whether the heuristic is reached through an indirect call, and so costs a little more.
  bool calls_indirectly = false;
  /// Whether a replanner may keep a plan that is still legal. The guarantee is for new ones.
  bool may_keep_plans = false;
  /// Whether it is only a yardstick in a problem that asks for several paths.
  bool finds_one_path = false;
  /// Whether it fills in `Answer::f_tally`.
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
  std::function<Applicability(const Setup&)> assess;
  /// Makes the solver that its kind of problem asks for. It is called only if `assess` gave no
  /// reason to skip the map.
  SolverFactory prepare{};
  /// Whether its solver copies nothing from the map, and so stays right when that is changed. If
  /// not, it is prepared again for each replan.
  bool follows_changes = false;
  std::vector<CounterColumn> counters{};
  /// If not, the columns of the usual counts stay empty.
  bool reports_counts = true;
};

using Algorithms = Registry<Algorithm>;

/// A registered shortest-path algorithm, ready for a map. Throws `std::invalid_argument` if the
/// name or an option is wrong, or if it does not suit the map.
std::unique_ptr<Solver> solver_for(std::string_view name, const AnyMap& map,
                                   const std::map<std::string, std::string>& options = {});

/// The `assess` of an algorithm that suits every map and finds a shortest path.
inline Applicability always_optimal(const Setup& /*setup*/) {
  return {.guarantee = Guarantee::optimal()};
}

/// The skip reason of an algorithm that runs on one type of map. It is empty on that type.
template <StoredMap Map>
std::string skip_reason_unless(const AnyMap& map) {
  return map_as<Map>(map) != nullptr ? "" : "it needs a " + std::string(Map::traits.name);
}

/// The `assess` of an algorithm that suits grids alone, and finds a shortest path.
inline Applicability optimal_on_grids(const Setup& setup) {
  return {.guarantee = Guarantee::optimal(), .skip_reason = skip_reason_unless<Grid>(setup.map)};
}

/// Why a map is not a grid as the public benchmarks have them, if it is not: with 8 moves, and no
/// corner cutting, water or congestion.
std::string skip_reason_unless_plain_grid(const Setup& setup);

}  // namespace waymark
