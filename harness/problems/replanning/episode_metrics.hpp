#pragma once

// Validates the episode that a worker returns, and makes its columns in the result files.

#include <memory>
#include <vector>

#include "harness/model/problem_kind.hpp"

namespace waymark {

/// Returns a validator that accepts the verdict of the checking pass, and requires each timed pass
/// to repeat that episode.
std::unique_ptr<Validator> episode_validator(bool writes_nodes);

/// The further columns of `results.csv`, and the file `replans.csv`.
std::vector<Metric> episode_metrics();
DetailFile replan_details();

}  // namespace waymark
