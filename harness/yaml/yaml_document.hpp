#pragma once

#include <yaml-cpp/node/node.h>

#include <filesystem>

namespace waymark {

/// The one document of a UTF-8 file. Throws an `InputError` on anything else.
YAML::Node read_yaml_document(const std::filesystem::path& file);

}  // namespace waymark
