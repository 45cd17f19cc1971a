#pragma once

#include <cstdint>

#include "algorithms/core/cost.hpp"

namespace waymark {

/// Counts a search's expansions whose f is under a bound. The caller sets that to the optimal cost,
/// which the search cannot read.
class FTally {
 public:
  FTally() = default;
  explicit FTally(Cost bound) : bound_(bound) {}

  void clear() { count_ = 0; }
  void add(Cost f) { count_ += std::int64_t{f < bound_}; }
  [[nodiscard]] std::int64_t count() const { return count_; }

 private:
  Cost bound_ = 0;
  std::int64_t count_ = 0;
};

}  // namespace waymark
