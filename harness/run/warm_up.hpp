#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

inline constexpr std::size_t most_warm_up_queries = 4096;

/// Generates untimed queries that are about as long as `tasks`, but lie elsewhere on the map.
///
/// Warming up on the timed queries themselves would teach the branch predictor their searches, and
/// the fewer they were the faster they would seem. A map that is too small to have many other
/// queries gets none. The tasks must have their optimal costs.
std::vector<Task> random_warm_up_queries(const PlannedMap& planned, const AnyMap& map,
                                         std::span<const Task> tasks);

}  // namespace waymark
