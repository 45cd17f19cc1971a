#pragma once

#include <cstdint>

#include "algorithms/core/algorithm.hpp"
#include "scenarios/test_cases/map_class.hpp"

namespace waymark {

/// The algorithm to be checked, with the options that the user has fixed. The others are random.
struct CheckTarget {
  const Algorithm* algorithm;
  Given fixed_options;
  MapClass maps{};
};

/// Returns test case `number` of the sequence for this target and seed. The same arguments always
/// give the same case, and large maps come only later in the sequence.
TestCase random_test_case(const CheckTarget& target, std::uint64_t seed, std::int64_t number);

}  // namespace waymark
