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

/// The experiment of one query that those flags and the map stand for.
Experiment experiment_of(const CommandLine& line);

}  // namespace waymark
