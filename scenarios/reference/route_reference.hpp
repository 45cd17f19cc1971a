#pragma once

#include <span>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/replanning/replanner.hpp"

namespace waymark {

/// The reference solver for one goal on a map that changes. It shares no search code with the
/// algorithms. It keeps a lower bound on each node's distance to the goal, and searches only where
/// a path could beat a given cost, which keeps thousands of checks affordable.
class RouteReference {
 public:
  /// `cheapest_map` has each arc that `map` can have, at its cheapest.
  RouteReference(AnyMap map, const AnyMap& cheapest_map, Node goal);

  /// This must be called with every change to the map.
  void note(std::span<const ArcChange> changes);

  /// Returns the lesser of `to_beat` and the distance from `source` to the goal. If the distance is
  /// less, `route` is replaced by a shortest path.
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
  /// The nodes whose bound has been raised above their distance on the cheapest map.
  std::vector<Node> raised_;
};

}  // namespace waymark
