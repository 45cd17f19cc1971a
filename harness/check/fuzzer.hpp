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

/// What a hunt went through, and what it found.
struct FuzzResult {
  /// The inputs that suited the algorithm, and how many of them are grids.
  std::int64_t inputs = 0;
  std::int64_t grids = 0;
  std::int64_t queries = 0;
  std::map<Guarantee::Kind, std::int64_t> inputs_by_guarantee;
  /// For each of the algorithm's own counters, the inputs on which it was not 0.
  OwnCounts inputs_counted_on{};
  /// Why the last input that did not suit it did not.
  std::string refusal;
  /// The smallest that it could make of what went wrong.
  std::optional<Failure> failure;
};

/// Runs the suspect on drawn inputs until it goes wrong. `scratch` is a folder for its files.
FuzzResult fuzz(const CheckTarget& target, const FuzzLimits& rules,
                const std::filesystem::path& scratch, const OnProgress& on_progress);

}  // namespace waymark
