#pragma once

#include <string>
#include <vector>

#include "harness/results/tally.hpp"

namespace waymark {

/// Each algorithm's ratios to its baseline, as geometric means over the settings. It is empty if no
/// algorithm has another as its baseline.
std::string totals_table(const Experiment& experiment,
                         const std::vector<SettingSummary>& summaries);

}  // namespace waymark
