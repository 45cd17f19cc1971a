#pragma once

#include <vector>

#include "algorithms/core/algorithm.hpp"

namespace waymark {

/// The options that a point-to-point algorithm gains as a replanner.
std::vector<Option> from_scratch_options();

/// The replanner that runs a point-to-point algorithm anew.
Algorithm from_scratch(const Algorithm& algorithm);

}  // namespace waymark
