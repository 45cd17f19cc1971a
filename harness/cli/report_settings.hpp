#pragma once

// How the `report` section gets to the Python package that gives it its meaning. Python never reads
// an experiment file: it is handed the section as a tree of texts with their line numbers. If it
// meets a word that it does not know, it hands that back, so that all messages suggest alike.

#include <filesystem>
#include <optional>

#include "harness/cli/commands.hpp"
#include "harness/model/experiment.hpp"

namespace waymark {

/// Has Python check the `report` section of an experiment file before the run. An unknown word
/// throws an `InputError`. Python prints any other error, and this then returns false.
bool are_report_settings_sound(const Experiment& experiment, const std::filesystem::path& file);

/// Draws one report of some result folders. Its settings are those in `settings_file`, or else
/// those of the first folder's experiment. `flags` are passed on to `reports/main.py`.
bool draw_report(const Arguments& folders,
                 const std::optional<std::filesystem::path>& settings_file = {},
                 const Arguments& flags = {});

}  // namespace waymark
