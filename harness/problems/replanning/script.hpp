#pragma once

#include <cstdint>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "scenarios/worlds/rules.hpp"
#include "scenarios/yaml/field.hpp"

namespace waymark {

inline constexpr std::int64_t max_step = 1'000'000'000;

/// The changes that an experiment file lists, in the order of their steps.
std::vector<ScriptedChange> read_script(const Field& script, const AnyMap& map);

}  // namespace waymark
