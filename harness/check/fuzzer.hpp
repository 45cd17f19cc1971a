#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "harness/check/random_test_case.hpp"
#include "harness/check/test_run.hpp"

namespace waymark {

struct FuzzLimits {
  std::int64_t inputs;
  std::uint64_t seed;
  /// A query that takes longer is taken for an endless loop.
  std::chrono::nanoseconds time_limit;
};

struct Failure {
  TestCase test_case;
  Fault fault;
};

/// What fuzzing covered, and what it found.
struct FuzzResult {
  /// How many test cases the algorithm ran on, and how many of those were grids.
  std::int64_t inputs = 0;
  std::int64_t grids = 0;
  std::int64_t queries = 0;
  std::map<Guarantee::Kind, std::int64_t> inputs_by_guarantee;
  /// For each of the algorithm's own counters, the number of test cases on which it was not 0.
  OwnCounts inputs_counted_on{};
  /// Why a test case was skipped. It is for the user, if the algorithm suits none.
  std::string skip_reason;
  /// The smallest failing test case that was found, after shrinking.
  std::optional<Failure> failure;
};

/// Runs the target on random test cases until it fails or has passed enough of them. `scratch` is a
/// folder for temporary files.
FuzzResult fuzz(const CheckTarget& target, const FuzzLimits& limits,
                const std::filesystem::path& scratch, const OnProgress& on_progress);

}  // namespace waymark
