#pragma once

#include "harness/model/problem_kind.hpp"

namespace waymark {

/// Test cases for replanning: unknown worlds, and scripts of closures, openings and new weights.
TestCaseRules replanning_test_cases();

}  // namespace waymark
