#pragma once

#include <yaml-cpp/node/node.h>

#include <filesystem>

namespace waymark {

/// Reads a UTF-8 file that holds one YAML document. Throws an `InputError` on anything else.
YAML::Node read_yaml_document(const std::filesystem::path& file);

}  // namespace waymark
