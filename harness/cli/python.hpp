#pragma once

#include "harness/cli/commands.hpp"
#include "harness/pictures/picture.hpp"

namespace waymark {

/// Runs `reports/main.py`, which prints its own error messages.
ExitStatus run_python(const Arguments& arguments);

/// Draws a picture into `file`, in the format that `ending` names, such as ".png". If drawing
/// fails, this prints why, leaves any existing file unchanged, and returns false.
bool draw_picture(const Picture& picture, const std::string& file, const std::string& ending);

}  // namespace waymark
