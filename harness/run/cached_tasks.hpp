#pragma once

#include "harness/run/plan.hpp"

namespace waymark {

/// Calls `on_task` for each task of a planned map. Tasks that take searches to generate are cached.
void for_each_task(const PlannedMap& planned, const AnyMap& map, const OnTask& on_task,
                   const OnProgress& on_progress);

}  // namespace waymark
