#pragma once

#include <vector>

#include "harness/results/result_folder.hpp"
#include "harness/results/summary.hpp"

namespace waymark {

/// What a run prints at its end.
struct RunSummary {
  std::vector<SettingSummary> settings;
  /// The warnings that arose while running, without those in `Plan::warnings`.
  std::vector<std::string> warnings;
};

/// Writes the result files from a complete journal, and marks the folder as finished.
RunSummary write_result_files(const Experiment& experiment, const Plan& plan,
                              const Journal& journal, ResultFolder& folder);

}  // namespace waymark
