#pragma once

#include <optional>
#include <vector>

#include "harness/model/problem.hpp"

namespace waymark {

/// An algorithm's applicability to a map, or the failure that kept it from giving one.
struct Assessment {
  Applicability applicability{.guarantee = Guarantee::may_fail()};
  /// If assessing failed, every query of the algorithm on that map gets this verdict.
  std::optional<Verdict> failure{};

  bool operator==(const Assessment&) const = default;
};

/// An assessment for each algorithm of the experiment.
using Assessments = std::vector<Assessment>;
using Assess = Assessments (*)(const Experiment&, const Assessor&);

/// Assesses each algorithm in a guarded process, under the limits that apply to preparation.
Assessments assess_guarded(const Experiment& experiment, const Assessor& assessor);

}  // namespace waymark
