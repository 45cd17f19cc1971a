#pragma once

#include "harness/results/result_folder.hpp"

namespace waymark {

/// Records the pictures that a plan asks for, of queries that suit the results. Algorithms that
/// were added to a finished run get pictures of their own, beside their baselines.
void record_pictures(const Experiment& experiment, Plan& plan, const Journal& journal,
                     const ResultFolder& folder);

}  // namespace waymark
