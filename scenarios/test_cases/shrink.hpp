#pragma once

#include <functional>
#include <span>

#include "scenarios/test_cases/map_class.hpp"

namespace waymark {

/// Cuts a test case down until no single cut leaves one that `still_fails`. The algorithm keeps its
/// `fixed_options`. Of the `problem_options`, those that count something are lowered. Its map
/// stays one of `maps`.
TestCase shrunk(TestCase test_case, const Given& fixed_options,
                std::span<const Option> problem_options, const MapClass& maps,
                const std::function<bool(const TestCase&)>& still_fails);

}  // namespace waymark
