#pragma once

// The rules of `waymark run --redo`: which rows it replaces, and when the others can be kept.

#include <set>
#include <string>
#include <vector>

#include "harness/results/manifest.hpp"

namespace waymark {

/// Returns the labels that the values of --redo stand for. Each is a label, the name of a series,
/// or else a registered name. A series brings those of its `earlier_labels` that the experiment no
/// longer has, so that its sweep may change.
std::set<std::string> labels_to_redo(const std::vector<std::string>& names,
                                     const Experiment& experiment,
                                     const std::vector<std::string>& earlier_labels);

/// Says why the run `own` cannot keep the rows that `finished` has beside those of `redone`, as in
/// "holds ...". The text is empty if it can.
std::string objection_to_redo(const Manifest& own, const Manifest& finished,
                              const std::set<std::string>& redone);

/// Returns the flags that would redo the algorithms of the plugins that `earlier` did not have. If
/// the program itself has changed, only the user knows the names.
std::string suggested_redo(const Experiment& experiment, const Identity& earlier);

}  // namespace waymark
