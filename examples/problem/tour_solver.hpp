#pragma once

#include <vector>

#include "algorithms/core/algorithm.hpp"

namespace waymark {

/// The query of the problem `tours`: nodes to visit, in this order.
using Stops = std::vector<Node>;

/// The interface that an algorithm for `tours` implements.
class TourSolver {
 public:
  using Interface = TourSolver;

  virtual ~TourSolver() = default;

  /// Fills in one answer for each leg, from a stop to the next.
  virtual void solve(const Stops& stops, std::vector<Answer>& legs) = 0;
};

}  // namespace waymark
