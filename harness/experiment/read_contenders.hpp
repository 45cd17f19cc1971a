#pragma once

#include <vector>

#include "harness/experiment/experiment.hpp"
#include "harness/experiment/input_files.hpp"

namespace waymark {

/// `baseline` is the experiment's own key of that name, and may be null.
std::vector<Contender> read_contenders(const ProblemKind& kind, const Field& algorithms,
                                       const Field* baseline, InputFiles& files);

}  // namespace waymark
