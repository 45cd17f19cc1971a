#pragma once

#include "harness/run/plan.hpp"

namespace waymark {

/// Goes through a step's tasks. Those that take searches to draw are cached.
void for_each_task(const PlannedMap& planned, const AnyMap& map, const OnTask& on_task,
                   const OnProgress& on_progress);

}  // namespace waymark
