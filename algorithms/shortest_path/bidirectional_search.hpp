#pragma once

#include "algorithms/search/observer.hpp"
#include "algorithms/shortest_path/meeting.hpp"

namespace waymark {

/// The loop of a search with two trees. Until `can_stop()`, it asks `next_side(forward,
/// backward)` which tree goes next, and calls `step(tree, other, direction)` to grow that one.
void search_from_both_ends(auto& forward, auto& backward, auto&& next_side, auto can_stop,
                           auto step) {
  while (!can_stop()) {
    const Direction direction = next_side(forward, backward);
    const bool is_forward = direction == Direction::forward;
    step(is_forward ? forward : backward, is_forward ? backward : forward, direction);
  }
}

/// Pohl's cardinality criterion: the tree with fewer open nodes goes next.
inline constexpr auto smaller_frontier = [](const auto& forward, const auto& backward) {
  return forward.open_count() <= backward.open_count() ? Direction::forward : Direction::backward;
};

/// The rule by which the two trees alternate after every step, starting with the forward tree.
class Alternation {
 public:
  Direction operator()(const auto& /*forward*/, const auto& /*backward*/) {
    is_forward_next_ = !is_forward_next_;
    return is_forward_next_ ? Direction::backward : Direction::forward;
  }

  [[nodiscard]] bool is_forward_next() const { return is_forward_next_; }

 private:
  bool is_forward_next_ = true;
};

}  // namespace waymark
