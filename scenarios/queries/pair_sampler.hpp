#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "scenarios/queries/task.hpp"
#include "scenarios/random.hpp"
#include "scenarios/reference/reference_solver.hpp"

namespace waymark {

/// Samples uniformly from the pairs of distinct nodes that a path joins, so that the small
/// components of a map yield few queries. The map must have an arc.
class PairSampler {
 public:
  PairSampler(const AnyMap& map, Random& random);

  Query sample();

  /// Samples a pair, and returns its source followed by every node that this reaches, nearest
  /// first.
  std::vector<ReferenceSolver::Settled> sample_source();

 private:
  /// Samples a pair from one weakly connected component. It may have no path.
  Query sample_candidate();

  bool has_path(Query query);
  ReferenceSolver& reference();

  AnyMap map_;
  Random* random_;
  /// The nodes that one node, the hub, reaches, and those that reach it.
  std::vector<bool> is_after_hub_;
  std::vector<bool> is_before_hub_;
  /// How many pairs the hub could not decide.
  std::size_t searches_ = 0;
  std::optional<ReferenceSolver> reference_;
  std::vector<std::vector<Node>> parts_;
  /// For each part, the number of pairs in it and in those before it.
  std::vector<std::size_t> pairs_so_far_;
};

}  // namespace waymark
