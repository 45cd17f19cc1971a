#pragma once

#include <functional>
#include <string>
#include <type_traits>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/estimates.hpp"

namespace waymark {

/// The estimate that searches inline on a type of map.
template <class Map>
using InlineEstimate =
    std::conditional_t<std::is_same_v<Map, Grid>, MoveDistance, PointDistance<EuclideanNorm>>;

/// An estimate that takes work to make, which `assess` must not do.
using DeferredEstimate = std::function<IndirectEstimate()>;

/// A named heuristic on one map.
struct Heuristic {
  std::string name;
  std::variant<IndirectEstimate, InlineEstimate<Grid>, InlineEstimate<Graph>, DeferredEstimate>
      estimate;
  /// Whether h(u) <= w(u, v) + h(v) on every arc. If not, it may also overestimate.
  bool is_consistent = true;
  /// Only a table may give the target another value.
  bool is_zero_at_target = true;
  /// As in `Prospect`.
  std::string refusal{};
  std::string caveat{};

  [[nodiscard]] bool is_inline() const {
    return std::holds_alternative<InlineEstimate<Grid>>(estimate) ||
           std::holds_alternative<InlineEstimate<Graph>>(estimate);
  }

  /// Makes a deferred estimate anew at each call.
  [[nodiscard]] IndirectEstimate indirect() const;

  /// A consistent heuristic, made ready, as a lower bound on the distance between any two nodes
  /// for a search in that direction.
  [[nodiscard]] Heuristic as_bound(Direction direction) const;

  /// The prospect of an algorithm that uses this heuristic and gives that guarantee.
  [[nodiscard]] Prospect prospect(Guarantee guarantee) const;

  /// Calls `use` with the estimate: the map's `InlineEstimate`, or an `IndirectEstimate`.
  template <class Map, class Use>
  auto with_estimate(const Map& /*map*/, Use use) const {
    if (const auto* inlined = std::get_if<InlineEstimate<Map>>(&estimate)) return use(*inlined);
    return use(indirect());
  }
};

/// The option `heuristic`, with its companions `landmarks` and `table`.
Option heuristic_option();

/// The heuristic that the option `heuristic` names.
Heuristic chosen_heuristic(const Setup& setup);

/// The `assess` of an algorithm that is optimal, and refuses a heuristic that is not consistent.
Prospect needs_consistency(const Setup& setup);

/// The same, for an algorithm that fills in `Answer::f_tally`.
Prospect consistent_and_records_f(const Setup& setup);

}  // namespace waymark
