#pragma once

#include <optional>
#include <vector>

#include "harness/model/problem.hpp"

namespace waymark {

/// What a contender says of a map, or how it failed to.
struct Assessment {
  Applicability applicability{.guarantee = Guarantee::may_fail()};
  /// It is then that of all its rows on that map.
  std::optional<Verdict> failure{};

  bool operator==(const Assessment&) const = default;
};

/// One for each contender.
using Assessments = std::vector<Assessment>;
using Assess = Assessments (*)(const Experiment&, const Assessor&);

/// Asks each contender in a guarded process, within the limits of a preparation.
Assessments assess_guarded(const Experiment& experiment, const Assessor& assessor);

}  // namespace waymark
