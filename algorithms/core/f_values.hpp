#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "algorithms/core/cost.hpp"

namespace waymark {

/// The f of a search's expansions, so that those under the optimal cost can be counted by someone
/// who knows it. One search uses only one of the two ways to add them.
class FValues {
 public:
  void clear() {
    all_.clear();
    rising_count_ = before_highest_ = highest_ = 0;
  }

  void reserve(std::size_t count) { all_.reserve(count); }
  void add(Cost f) { all_.push_back(f); }

  /// For an f that never falls and never passes the optimal cost, which needs no list.
  void add_rising(Cost f) {
    before_highest_ += (rising_count_ - before_highest_) & -std::int64_t{f != highest_};
    highest_ = f;
    ++rising_count_;
  }

  [[nodiscard]] std::int64_t count_below(Cost optimal_cost) const {
    return std::ranges::count_if(all_, [&](Cost f) { return f < optimal_cost; }) +
           (highest_ < optimal_cost ? rising_count_ : before_highest_);
  }

 private:
  std::vector<Cost> all_;
  std::int64_t rising_count_ = 0;
  std::int64_t before_highest_ = 0;
  Cost highest_ = 0;
};

}  // namespace waymark
