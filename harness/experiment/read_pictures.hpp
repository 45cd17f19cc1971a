#pragma once

#include <vector>

#include "harness/experiment/experiment.hpp"
#include "harness/experiment/field.hpp"

namespace waymark {

/// The experiment must have its points and its contenders.
std::vector<PictureRequest> read_pictures(const Field& pictures, const Experiment& experiment);

}  // namespace waymark
