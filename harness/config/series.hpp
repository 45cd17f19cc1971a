#pragma once

// A series is an algorithm with a swept option. Its name works wherever a label does.

#include <cstddef>
#include <string>
#include <vector>

#include "harness/model/experiment.hpp"

namespace waymark {

/// Returns the indices of the algorithms that a label or the name of a series stands for. If there
/// are none, throws `std::invalid_argument` with a message that calls the name an unknown `kind`.
std::vector<std::size_t> configs_called(std::string_view kind, const std::string& name,
                                        const std::vector<AlgorithmConfig>& configs);

/// Returns the member of a series that is like `config`: the first that has the same values of the
/// options in which the members differ. Throws `std::invalid_argument` if the label of `config`
/// gives such an option a value that no member has.
std::size_t counterpart_in(const std::vector<std::size_t>& series, const AlgorithmConfig& config,
                           const std::vector<AlgorithmConfig>& configs);

}  // namespace waymark
