#pragma once

#include <compare>
#include <concepts>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// A node's place in a queue: by key, then by tie, then by id, lowest first. Neither is negative.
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
