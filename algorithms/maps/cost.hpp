#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace waymark {

/// An exact cost. A map's `unit()` converts it for output.
using Cost = std::int64_t;

/// The most that a loopless path may cost. The limit keeps sums of a few costs from overflowing.
inline constexpr Cost max_path_cost = 1'000'000'000'000'000'000;

/// The cost of a path that does not exist. The sum of two such costs does not overflow.
inline constexpr Cost infinite_cost = std::numeric_limits<Cost>::max() / 2;

/// Returns a cost times a factor of 0 or more, rounded down and capped at `max_path_cost`. The
/// factor is cut to 32 binary places, and the product is computed in integers, because a double
/// would lose the last digits of a large cost.
inline Cost scaled(Cost cost, double factor) {
  const auto parts = static_cast<std::int64_t>(std::min(factor, 0x1p30) * 0x1p32);
  const __int128_t product = (__int128_t{cost} * parts) >> 32;
  return product < max_path_cost ? static_cast<Cost>(product) : max_path_cost;
}

/// What a search needs to know of a map's weights to lay out its labels and its queue.
struct WeightProfile {
  Cost least = 0;
  Cost median = 0;
  Cost greatest = 0;
  /// An upper bound on the cost of any loopless path.
  Cost path_bound = 0;
  /// An upper bound on the number of arcs that have the weight 0.
  std::int64_t zero_arcs = 0;
};

}  // namespace waymark
