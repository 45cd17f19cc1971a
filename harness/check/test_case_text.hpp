#pragma once

#include <string>

#include "harness/model/problem_kind.hpp"

namespace waymark {

const ProblemKind& kind_of(const TestCase& test_case);

/// The experiment file that a test case stands for. If the case `uses_table`, that file names
/// `table_name`, which must lie beside it.
std::string experiment_text(const TestCase& test_case, const std::string& table_name);

}  // namespace waymark
