#pragma once

#include <filesystem>
#include <string>

#include "harness/check/fuzzer.hpp"

namespace waymark {

/// A failure as a user gets it: in words, as an experiment file, and as a picture.
struct FailureReport {
  std::string explanation;
  /// The path of the experiment file, without ".yaml".
  std::filesystem::path stem;
  std::string experiment;
  Picture picture;
};

/// Runs the failing test case again, showing what the algorithm prints, and saves its experiment in
/// `folder` under a name that starts with `name`.
FailureReport report_failure(const Failure& failure, std::chrono::nanoseconds time_limit,
                             const std::filesystem::path& folder, const std::string& name);

}  // namespace waymark
