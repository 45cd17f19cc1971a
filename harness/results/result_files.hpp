#pragma once

#include <vector>

#include "harness/results/result_folder.hpp"
#include "harness/results/summary.hpp"

namespace waymark {

/// What a run has to tell at its end.
struct RunSummary {
  std::vector<SettingSummary> settings;
  /// Those that were not known from the plan.
  std::vector<std::string> warnings;
};

/// Turns a journal that lacks nothing into the result files, and finishes the folder.
RunSummary write_result_files(const Experiment& experiment, const Plan& plan,
                              const Journal& journal, ResultFolder& folder);

}  // namespace waymark
