#pragma once

#include "harness/cli/commands.hpp"

namespace waymark {

/// Runs `reports/main.py`, which says for itself what goes wrong.
ExitStatus run_python(const Arguments& arguments);

}  // namespace waymark
