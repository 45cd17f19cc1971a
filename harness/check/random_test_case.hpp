#pragma once

#include <cstdint>

#include "algorithms/core/algorithm.hpp"
#include "scenarios/test_cases/test_case.hpp"

namespace waymark {

/// What is checked: an algorithm, and those of its options that are not left to chance.
struct CheckTarget {
  const Algorithm* algorithm;
  Given fixed_options;
};

/// It depends on nothing but the arguments. The first ones are the smallest.
TestCase random_test_case(const CheckTarget& target, std::uint64_t seed, std::int64_t number);

}  // namespace waymark
