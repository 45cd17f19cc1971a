#pragma once

#include <optional>

#include "algorithms/heuristics/calibration.hpp"
#include "algorithms/heuristics/heuristic.hpp"

namespace waymark {

/// Whether a few arcs hold the scale of the straight-line distance far below what the rest allow.
bool has_odd_arcs(const Graph& graph, const Calibration& plain);

/// Returns a consistent heuristic that is clearly stronger than the plain straight-line distance,
/// if it finds one.
std::optional<Heuristic> adjusted_distance(const Graph& graph, const Calibration& plain);

}  // namespace waymark
