#pragma once

#include <vector>

#include "harness/cli/command_line.hpp"
#include "harness/experiment/experiment.hpp"

namespace waymark {

/// The flags of `solve` that describe its query.
std::vector<Flag> query_flags();

/// The experiment of one query that those flags and the map stand for.
Experiment experiment_of(const CommandLine& line);

}  // namespace waymark
