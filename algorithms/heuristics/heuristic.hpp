#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/estimates.hpp"

namespace waymark {

// A `HeuristicMaker` is the descriptor under which a heuristic is registered. For one map it makes
// a `Heuristic`, which says whether it is admissible and consistent there, and holds an estimate.
// The estimate (see estimates.hpp) is the object that computes h during a search.

/// A function that builds an estimate on demand, so that `assess` does not pay for preprocessing.
using DeferredEstimate = std::function<IndirectEstimate()>;

/// A named heuristic on one map.
struct Heuristic {
  std::string name{};
  std::variant<IndirectEstimate, InlineEstimate<Grid>, InlineEstimate<Graph>, DeferredEstimate>
      estimate;
  /// Whether h(u) <= w(u, v) + h(v) on every arc, and likewise for the distance from a source.
  bool is_consistent = true;
  /// Whether it never overestimates. `chosen_heuristic` sets this where consistency implies it.
  bool is_admissible = false;
  /// Whether h is 0 at the target. Of the built-in heuristics, only `table` may give it another
  /// value.
  bool is_zero_at_target = true;
  /// The skip reason and the warning go into the `Applicability` of any algorithm that uses the
  /// heuristic.
  std::string skip_reason{};
  std::string warning{};

  /// Returns a heuristic that does not suit its map, so that algorithms are skipped for `reason`.
  static Heuristic unsuitable(std::string reason) {
    return {.estimate = IndirectEstimate::of(NoEstimate{}), .skip_reason = std::move(reason)};
  }

  [[nodiscard]] bool is_inline() const {
    return std::holds_alternative<InlineEstimate<Grid>>(estimate) ||
           std::holds_alternative<InlineEstimate<Graph>>(estimate);
  }

  /// Returns the estimate behind an indirect call. A deferred estimate is built anew at each call.
  [[nodiscard]] IndirectEstimate indirect() const;

  /// Returns this heuristic, which must be consistent, as a lower bound on the distance between any
  /// two nodes, for a search in that direction. The result is zero at the target, and its estimate
  /// is no longer deferred.
  [[nodiscard]] Heuristic as_bound(Direction direction) const;

  /// The applicability of an algorithm that uses this heuristic and gives that guarantee.
  [[nodiscard]] Applicability applicability(Guarantee guarantee) const;

  /// Calls `use` with the estimate: the map's `InlineEstimate`, or an `IndirectEstimate`.
  template <StoredMap Map, class Use>
  auto with_estimate(const Map& /*map*/, Use use) const {
    if (const auto* inlined = std::get_if<InlineEstimate<Map>>(&estimate)) return use(*inlined);
    return use(indirect());
  }
};

/// The descriptor of a heuristic, whose name is a value of the option `heuristic`. Every algorithm
/// with that option also gains the descriptor's `options`.
struct HeuristicMaker {
  static constexpr std::string_view kind = "heuristic";

  std::string name;
  std::string summary;
  std::vector<Option> options{};
  /// Makes the heuristic for a setup. It is also called just to assess a map, so expensive work
  /// belongs in a `DeferredEstimate`.
  std::function<Heuristic(const Setup&)> make;

  static void after_registering() { Algorithms::renew_options(); }
};

using Heuristics = Registry<HeuristicMaker>;

/// The property that a heuristic's author declares for it. Algorithms' guarantees rest on it.
enum class Promise : std::uint8_t { nothing, admissible, consistent };

/// Returns the heuristic whose estimate is `between(map, from, to)`, as an exact cost. On a type of
/// map that `between` does not take, the heuristic has a skip reason.
template <class Between>
Heuristic heuristic_of(const Setup& setup, Promise promise, Between between) {
  const auto on_map = [&]<class Map>(const Map& map) {
    if constexpr (std::is_invocable_v<const Between&, const Map&, Node, Node>) {
      const IndirectEstimate estimate(
          [between, given = setup.is_reversed ? map.reversed() : map](Node from, Node to) {
            return as_estimate(between(given, from, to));
          });
      return Heuristic{.estimate = setup.is_reversed ? estimate.reversed() : estimate,
                       .is_consistent = promise == Promise::consistent,
                       .is_admissible = promise != Promise::nothing};
    } else {
      using Needed =
          std::conditional_t<std::invocable<Between, const Grid&, Node, Node>, Grid, Graph>;
      return Heuristic::unsuitable("its heuristic needs a " + std::string(Needed::traits.name));
    }
  };
  return std::visit(on_map, setup.map);
}

/// The option `heuristic`, with the options of all heuristics as its companions.
Option heuristic_option();

/// The heuristic that the option `heuristic` names.
Heuristic chosen_heuristic(const Setup& setup);

/// `optimal_if_consistent` and `optimal_if_admissible` are the `assess` of an algorithm that always
/// finds some path, and finds a shortest one if its heuristic has that property.
Applicability optimal_if_consistent(const Setup& setup);
Applicability optimal_if_admissible(const Setup& setup);

/// The `assess` of an optimal algorithm that is skipped unless its heuristic is consistent.
Applicability needs_consistency(const Setup& setup);

/// Like `needs_consistency`, for an algorithm that also fills in `Answer::f_tally`.
Applicability consistent_and_records_f(const Setup& setup);

}  // namespace waymark
