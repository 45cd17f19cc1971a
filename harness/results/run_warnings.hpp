#pragma once

#include <string>
#include <vector>

#include "harness/results/tally.hpp"

// The warnings that can be given only once the results are known.

namespace waymark {

/// Whether other processes took so much of the core that the setting's times are in doubt.
bool was_busy(const SettingSummary& summary);

/// Returns the warnings about faults in published data, and about a busy machine.
std::vector<std::string> warnings_about(const std::vector<SettingSummary>& summaries);

}  // namespace waymark
