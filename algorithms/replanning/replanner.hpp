#pragma once

#include <span>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/maps/arc.hpp"

namespace waymark {

/// What one search of a replanner found.
struct Replan {
  /// The cost of the plan from the agent to the goal, or `infinite_cost` if there is no plan.
  Cost cost = infinite_cost;
  Counters counters{};
  /// Whether the replanner kept its last plan without searching. The other fields are then ignored.
  bool is_kept = false;
};

/// An algorithm that guides an agent over a map whose arcs are changed in place.
class Replanner {
 public:
  using Interface = Replanner;

  virtual ~Replanner() = default;

  /// Tells the replanner that the map has been changed between episodes. The call is not timed.
  virtual void map_was_replaced() {}

  /// Forgets the last episode, and plans the first route.
  virtual Replan start(Query query) = 0;

  /// Plans again from the agent's node, which need not be on the last plan. The `changes` have
  /// already been made to the map, and no arc is listed twice.
  virtual Replan replan(Node agent, std::span<const ArcChange> changes) = 0;

  /// Returns the node that follows `node` on the plan. `node` must be on the plan, and not be the
  /// goal.
  [[nodiscard]] virtual Node next(Node node) const = 0;
};

}  // namespace waymark
