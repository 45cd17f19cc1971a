#pragma once

#include <string>
#include <vector>

#include "harness/results/summary.hpp"
#include "harness/run/measure.hpp"

namespace waymark {

/// The table that a run prints at its end: a block for each setting, and then the totals.
std::string summary_table(const Experiment& experiment,
                          const std::vector<SettingSummary>& summaries);

/// A table of each algorithm's answer to one task of a measurement.
std::string answer_table(const Experiment& experiment, const Measurement& measurement,
                         std::size_t task);

}  // namespace waymark
