#pragma once

#include <vector>

#include "harness/experiment/experiment.hpp"
#include "harness/experiment/input_files.hpp"

namespace waymark {

/// The place of a user's own word among others: as it is written, or else in any letter case.
std::size_t find_label(std::string_view kind, const Field& label,
                       const std::vector<std::string>& labels);

/// `baseline` is the experiment's own key of that name, and may be null.
std::vector<Contender> read_contenders(const ProblemKind& kind, const Field& algorithms,
                                       const Field* baseline, InputFiles& files);

}  // namespace waymark
