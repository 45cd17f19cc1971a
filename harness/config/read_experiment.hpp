#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "harness/model/experiment.hpp"
#include "scenarios/yaml/field.hpp"

namespace waymark {

/// Reads an experiment file, and checks all of it that can be checked without loading a map.
/// `data_folder` is the value of --data.
Experiment read_experiment(const std::filesystem::path& file,
                           const std::optional<std::filesystem::path>& data_folder = {});

/// Reads and checks an experiment that a command has built in memory.
Experiment read_experiment(const Field& document, const std::filesystem::path& data_folder);

/// These read a positive amount with its unit, such as "90s" or "8GiB".
std::optional<std::int64_t> to_nanoseconds(std::string_view text);
std::optional<std::int64_t> to_bytes(std::string_view text);

}  // namespace waymark
