#pragma once

#include <yaml-cpp/node/node.h>

#include <string>
#include <vector>

#include "harness/cli/command_line.hpp"
#include "harness/model/experiment.hpp"

namespace waymark {

/// An item of `algorithms`, from a name, a mapping or a label: "astar(weight=2, ties=fifo)".
YAML::Node algorithm_item(const std::string& label);

/// The flags of `solve` that describe its query.
std::vector<Flag> query_flags();

/// Builds an experiment with one query from the map and the flags of `solve`.
Experiment experiment_of(const CommandLine& line);

}  // namespace waymark
