#pragma once

#include "harness/model/experiment.hpp"
#include "harness/system/yaml_text.hpp"

namespace waymark {

/// Writes the keys `problem` and `columns` of a manifest: what the kind of problem wants of a
/// report, and what each column of each result file holds. With these, a report needs to know no
/// kind of problem, and no plugin has to be loaded for it.
void put_schema(YAML::Emitter& out, const Experiment& experiment);

}  // namespace waymark
