#pragma once

#include <compare>
#include <concepts>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// A node's priority in a queue. The lowest key goes first, then the lowest tie, and then the
/// lowest node id. Neither the key nor the tie may be negative.
struct Priority {
  Cost key;
  Cost tie = 0;

  auto operator<=>(const Priority&) const = default;
};

/// A priority that an open node keeps when a cheaper path to it is found.
struct FixedPriority : Priority {};

/// The order of a best-first search: `order(node, g)` is the priority of a node that is reached at
/// the cost g. Its key must not rise when g falls.
template <class Order>
concept SearchOrder = requires(Order& order) {
  { order(Node{}, Cost{}) } -> std::convertible_to<Priority>;
};

/// Dijkstra's order.
inline constexpr auto by_distance = [](auto /*node*/, Cost g) { return Priority{.key = g}; };

/// A*'s order under the heuristic `h(node)`. Ties go to the lower h, and so to the higher g.
template <class H>
auto by_g_plus(H h) {
  return [h](auto node, Cost g) {
    const Cost rest = h(node);
    return Priority{.key = g + rest, .tie = rest};
  };
}

}  // namespace waymark
