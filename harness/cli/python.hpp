#pragma once

#include <string_view>

#include "harness/cli/commands.hpp"

namespace waymark {

/// Runs a script of the folder `reports`, which says for itself what goes wrong.
ExitStatus run_python(std::string_view script, const Arguments& arguments);

}  // namespace waymark
