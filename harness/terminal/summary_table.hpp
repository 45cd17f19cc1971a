#pragma once

#include <string>
#include <vector>

#include "harness/results/summary.hpp"
#include "harness/run/measure.hpp"

namespace waymark {

/// What a run prints at its end: a block for each sweep point, and one for all together.
std::string summary_table(const Experiment& experiment,
                          const std::vector<SettingSummary>& summaries);

/// What each algorithm made of one of a measurement's tasks.
std::string answer_table(const Experiment& experiment, const Measurement& measurement,
                         std::size_t task);

}  // namespace waymark
