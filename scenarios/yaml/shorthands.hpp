#pragma once

#include <yaml-cpp/node/node.h>

#include <filesystem>

namespace waymark {

/// Rewrites, in place, the two things that people type and yaml-cpp does not read as they mean.
///
/// A merge key `<<` is replaced by the keys that it stands for. Within [...] and {...}, YAML ends a
/// value at a comma even between round brackets, so the pieces of a value such as `(0, 0)` or
/// `astar(weight=2, ties=fifo)` are joined again.
void spell_out_shorthands(const YAML::Node& node, const std::filesystem::path& file);

}  // namespace waymark
