#pragma once

#include <string>

#include "algorithms/heuristics/heuristic.hpp"

namespace waymark {

/// A heuristic that goes by cells or coordinates alone, `auto` and `zero` included.
Heuristic geometric_heuristic(const std::string& name, const AnyMap& map);

}  // namespace waymark
