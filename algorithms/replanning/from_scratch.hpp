#pragma once

#include <vector>

#include "algorithms/core/algorithm.hpp"

namespace waymark {

/// The options that a point-to-point algorithm gains as a replanner.
std::vector<Option> from_scratch_options();

/// Returns the descriptor of a replanner that runs a point-to-point algorithm from scratch for each
/// new plan.
Algorithm from_scratch(const Algorithm& algorithm);

}  // namespace waymark
