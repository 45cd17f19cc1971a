#pragma once

#include "harness/cli/command_line.hpp"
#include "harness/results/result_folder.hpp"

// The first and last steps of the commands that write a result folder.

namespace waymark {

/// Reads an experiment, with its paths from `--data` if that is given.
Experiment experiment_in(const std::filesystem::path& file, const CommandLine& line);

/// Makes the plan, which checks all input, while showing a progress bar.
Plan checked_plan(const Experiment& experiment);

/// Writes the result files if they are not yet written, prints their summary, and draws the report.
ExitStatus finish_run(const Experiment& experiment, Plan& plan, ResultFolder& folder,
                      const CommandLine& line);

}  // namespace waymark
