#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace waymark {

enum class ExitStatus : std::uint8_t { done = 0, algorithm_fault = 1, bad_input = 2 };

/// The words after the program's name, or after the command's.
using Arguments = std::vector<std::string>;

/// Runs a command, and reports any error on standard error.
ExitStatus run_program(const Arguments& arguments);

ExitStatus run_command(const Arguments& arguments);
ExitStatus merge_command(const Arguments& arguments);
ExitStatus repeat_command(const Arguments& arguments);
ExitStatus report_command(const Arguments& arguments);
ExitStatus solve_command(const Arguments& arguments);
ExitStatus compare_command(const Arguments& arguments);
ExitStatus pack_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus calibrate_command(const Arguments& arguments);
ExitStatus list_command(const Arguments& arguments);
ExitStatus generate_command(const Arguments& arguments);

}  // namespace waymark
