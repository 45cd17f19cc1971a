#pragma once

#include <string>
#include <string_view>

#include "algorithms/core/map.hpp"

namespace waymark {

/// A hash of `name`, and of all that a search can see of a map.
std::string digest_of(const AnyMap& map, std::string_view name);

/// A quick hash of a sample of its nodes. Equal maps have equal sketches; few others do.
std::string sketch_of(const AnyMap& map);

}  // namespace waymark
