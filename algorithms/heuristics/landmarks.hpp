#pragma once

#include <cstdint>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/estimates.hpp"

namespace waymark {

/// The ALT heuristic (Goldberg and Harrelson 2005): the best bound that the triangle inequality
/// gives with the distances from and to a few far-flung nodes. `setup` shares those distances.
IndirectEstimate landmark_estimate(const Setup& setup, const AnyMap& map, std::int64_t count);

}  // namespace waymark
