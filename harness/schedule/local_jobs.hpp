#pragma once

#include "harness/schedule/job.hpp"
#include "harness/system/cores.hpp"

namespace waymark {

/// Does the work on this machine, with one job at a time on each core. Returns how many rows were
/// wrong or crashed.
std::int64_t run_local_jobs(
    const RunContext& context, const Work& work, const Cores& cores,
    const std::function<void(double share, const PlannedMap&)>& on_progress);

}  // namespace waymark
