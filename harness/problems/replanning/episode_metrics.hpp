#pragma once

// How an episode gets from its worker into the result files.

#include <memory>
#include <vector>

#include "harness/model/problem_kind.hpp"

namespace waymark {

/// Takes the verdict of the checked episode, and holds each timed episode against that one.
std::unique_ptr<Validator> episode_validator();

/// The further columns of `results.csv`, and the file `replans.csv`.
std::vector<Metric> episode_metrics();
DetailFile replan_details();

}  // namespace waymark
