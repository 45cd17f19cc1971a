#pragma once

#include <memory>
#include <optional>

#include "harness/model/problem_kind.hpp"

// How a list of paths gets from a worker, through its checks, into the result files.

namespace waymark {

/// What is asked of a list of paths.
struct PathListRules {
  struct Bounds {
    double stretch;
    double overlap;
  };

  std::size_t k;
  /// Those of alternative routes. Without them, the list must be the k cheapest.
  std::optional<Bounds> bounds;
  bool writes_nodes;
};

std::unique_ptr<Validator> path_list_validator(const AnyMap& map, const PathListRules& rules);

/// The further columns of `results.csv`, and the file `paths.csv`.
std::vector<Metric> path_list_metrics();
DetailFile path_list_details();

}  // namespace waymark
