#pragma once

#include <span>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/replanning/replanner.hpp"

namespace waymark {

/// The reference solver for one goal on a map that changes. It too shares no search code with the
/// algorithms. It keeps a lower bound on each node's distance, and looks only where that leaves
/// room for a cheaper path than the one it is shown, which keeps thousands of checks affordable.
class RouteReference {
 public:
  /// `cheapest_map` has each arc that `map` can have, at its cheapest.
  RouteReference(AnyMap map, const AnyMap& cheapest_map, Node goal);

  /// Must be told every change of the map.
  void note(std::span<const ArcChange> changes);

  /// The distance from `source` to the goal, or `to_beat` if that is no more. A path that beats
  /// it replaces `route`.
  Cost improve(Node source, Cost to_beat, Path& route);

 private:
  struct Label {
    Cost cheapest_distance = infinite_cost;
    Cost bound = infinite_cost;
    Cost distance = infinite_cost;
    Node parent = no_node;
  };

  template <class Map>
  Cost search(const Map& map, Node source, Cost to_beat);

  AnyMap map_;
  Node goal_;
  NodeArray<Label> labels_;
  std::vector<Node> reached_;
  /// The nodes whose bound is above their distance on the cheapest_map.
  std::vector<Node> raised_;
};

}  // namespace waymark
