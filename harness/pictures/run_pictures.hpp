#pragma once

#include "harness/results/result_folder.hpp"

namespace waymark {

/// Whether the folder's recordings were made for the experiment's present `pictures`.
bool has_current_pictures(const Experiment& experiment, const ResultFolder& folder);

/// Records the pictures that a plan asks for, of queries that suit the results. If the folder has
/// current pictures, those stay, and algorithms that have been added get pictures of their own,
/// beside their baselines.
void record_pictures(const Experiment& experiment, Plan& plan, const Journal& journal,
                     const ResultFolder& folder);

}  // namespace waymark
