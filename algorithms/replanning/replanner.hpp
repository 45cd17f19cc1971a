#pragma once

#include <span>

#include "algorithms/maps/arc.hpp"
#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/counters.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

/// What one search of a replanner found.
struct Replan {
  /// From the agent to the goal, or `infinite_cost` if there is no plan.
  Cost cost = infinite_cost;
  Counters counters{};
  /// Whether it did not search, and keeps its last plan. Nothing else here counts then.
  bool is_kept = false;
};

/// An algorithm that guides an agent over a map whose arcs are changed in place.
class Replanner {
 public:
  using Interface = Replanner;

  virtual ~Replanner() = default;

  /// Says, between episodes and outside their time, that the map has been changed.
  virtual void map_was_replaced() {}

  /// Forgets the last episode, and plans the first route.
  virtual Replan start(Query query) = 0;

  /// The map already has the `changes`, each of another arc. The agent may have left the plan.
  virtual Replan replan(Node agent, std::span<const ArcChange> changes) = 0;

  /// The node that follows one on the plan, other than the goal.
  [[nodiscard]] virtual Node next(Node node) const = 0;
};

}  // namespace waymark
