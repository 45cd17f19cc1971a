#pragma once

#include <span>

#include "harness/run/plan.hpp"

namespace waymark {

/// Whether optimal costs are kept in the user's cache, and taken from there.
enum class UseCache : bool { no, yes };

/// Gives each task its optimal cost, by the problem's own reference or else by Dijkstra's
/// algorithm. A task on a blocked cell gets none.
void solve_by_reference(const PlannedMap& planned, const AnyMap& map, std::span<Task> tasks,
                        UseCache use_cache, const OnProgress& on_progress);

}  // namespace waymark
