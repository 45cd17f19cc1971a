#pragma once

#include "harness/cli/command_line.hpp"
#include "harness/results/result_folder.hpp"

// What the commands that fill a result folder do first and last.

namespace waymark {

/// Reads an experiment, with its paths from `--data` if that is given.
Experiment experiment_in(const std::filesystem::path& file, const CommandLine& line);

/// Checks all input, and shows the progress of that.
Plan checked_plan(const Experiment& experiment);

/// Writes the result files if they are not yet written, prints their summary, and draws the report.
ExitStatus finish_run(const Experiment& experiment, Plan& plan, ResultFolder& folder,
                      const CommandLine& line);

}  // namespace waymark
