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

/// An estimate that takes work to make, which `assess` must not do.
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
  /// Only a table may give the target another value.
  bool is_zero_at_target = true;
  /// As in `Applicability`.
  std::string skip_reason{};
  std::string warning{};

  /// One that does not suit its map.
  static Heuristic unsuitable(std::string reason) {
    return {.estimate = IndirectEstimate::of(NoEstimate{}), .skip_reason = std::move(reason)};
  }

  [[nodiscard]] bool is_inline() const {
    return std::holds_alternative<InlineEstimate<Grid>>(estimate) ||
           std::holds_alternative<InlineEstimate<Graph>>(estimate);
  }

  /// Makes a deferred estimate anew at each call.
  [[nodiscard]] IndirectEstimate indirect() const;

  /// A consistent heuristic, made ready, as a lower bound on the distance between any two nodes
  /// for a search in that direction.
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

/// A value of the option `heuristic`. Every algorithm with that option gains its `options`.
struct HeuristicMaker {
  static constexpr std::string_view kind = "heuristic";

  std::string name;
  std::string summary;
  std::vector<Option> options{};
  /// It is also called just to assess a map, so costly work belongs in a `DeferredEstimate`.
  std::function<Heuristic(const Setup&)> make;

  static void after_registering() { Algorithms::renew_options(); }
};

using Heuristics = Registry<HeuristicMaker>;

/// What a heuristic says of itself. Algorithms' guarantees rest on it.
enum class Promise : std::uint8_t { nothing, admissible, consistent };

/// The heuristic whose estimate is `between(map, from, to)`, as an exact cost. It refuses the type
/// of map that `between` does not take.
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

/// The `assess` of an algorithm that finds some path, and a shortest one under such a heuristic.
Applicability optimal_if_consistent(const Setup& setup);
Applicability optimal_if_admissible(const Setup& setup);

/// The `assess` of an algorithm that is optimal, and refuses a heuristic that is not consistent.
Applicability needs_consistency(const Setup& setup);

/// The same, for an algorithm that fills in `Answer::f_tally`.
Applicability consistent_and_records_f(const Setup& setup);

}  // namespace waymark
