#pragma once

#include <cstdint>
#include <utility>

#include "algorithms/maps/cost.hpp"

namespace waymark {

/// Counts a search's expansions whose f is below a bound. The caller sets the bound to the optimal
/// cost, and it is private so that the search cannot use it.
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

/// A search tree whose keys are f, and which adds the f of each node that it expands to a tally.
template <class Tree>
class TallyingTree : public Tree {
 public:
  explicit TallyingTree(Tree tree) : Tree(std::move(tree)) {}

  void count_in(FTally& tally) { tally_ = &tally; }

  void expand_best(auto... arguments) {
    tally_->add(this->best_key());
    Tree::expand_best(arguments...);
  }

 private:
  FTally* tally_ = nullptr;
};

}  // namespace waymark
