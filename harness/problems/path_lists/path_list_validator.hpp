#pragma once

#include <memory>
#include <optional>

#include "harness/model/problem_kind.hpp"

// Validates the list of paths that a worker returns, and makes its columns in the result files.

namespace waymark {

/// What is asked of a list of paths.
struct PathListRules {
  struct Bounds {
    double stretch;
    double overlap;
  };

  std::size_t k;
  /// The bounds on alternative routes. Without bounds, the list must hold the k cheapest paths.
  std::optional<Bounds> bounds;
  bool writes_nodes;
};

std::unique_ptr<Validator> path_list_validator(const AnyMap& map, const PathListRules& rules);

/// The further columns of `results.csv`, and the file `paths.csv`.
std::vector<Metric> path_list_metrics();
DetailFile path_list_details();

}  // namespace waymark
