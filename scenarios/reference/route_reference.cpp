#include "scenarios/reference/route_reference.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <tuple>
#include <utility>

#include "scenarios/reference/reference_solver.hpp"

namespace waymark {

RouteReference::RouteReference(AnyMap map, const AnyMap& cheapest_map, Node goal)
    : map_(std::move(map)), goal_(goal), labels_(node_count(map_)) {
  for (const auto [distance, node] : ReferenceSolver(reversed(cheapest_map)).reachable_from(goal)) {
    labels_[node] = {.cheapest_distance = distance, .bound = distance};
  }
}

void RouteReference::note(std::span<const ArcChange> changes) {
  if (std::ranges::all_of(changes, [](const ArcChange& arc) { return arc.after > arc.before; })) {
    return;
  }
  for (const Node node : raised_) labels_[node].bound = labels_[node].cheapest_distance;
  raised_.clear();
}

template <class Map>
Cost RouteReference::search(const Map& map, Node source, Cost to_beat) {
  using Entry = std::tuple<Cost, Cost, Node>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto reach = [&](Node head, Node parent, Cost distance) {
    Label& label = labels_[head];
    if (distance >= label.distance || distance + label.bound >= to_beat) return;
    if (label.distance == infinite_cost) reached_.push_back(head);
    label.distance = distance;
    label.parent = parent;
    queue.emplace(distance + label.bound, label.bound, head);
  };
  for (reach(source, no_node, 0); !queue.empty();) {
    const auto [total, bound, best] = queue.top();
    const Node tail = best;
    queue.pop();
    if (tail == goal_) return total;
    const Cost distance = total - bound;
    if (distance > labels_[tail].distance) continue;
    map.for_each_arc(tail, [&](Node head, Cost weight) { reach(head, tail, distance + weight); });
  }
  return to_beat;
}

Cost RouteReference::improve(Node source, Cost to_beat, Path& route) {
  const Cost least =
      std::visit([&](const auto& map) { return search(map, source, to_beat); }, map_);
  if (least < to_beat) {
    route.clear();
    for (Node node = goal_; node != no_node; node = labels_[node].parent) route.push_back(node);
    std::ranges::reverse(route);
  }
  // No path from the source is cheaper than `least`, so a node at distance d from the source is at
  // least `least` - d from the goal. Adaptive A* raises its heuristic in the same way.
  for (const Node node : reached_) {
    Label& label = labels_[node];
    if (least != infinite_cost && least - label.distance > label.bound) {
      if (label.bound == label.cheapest_distance) raised_.push_back(node);
      label.bound = least - label.distance;
    }
    label.distance = infinite_cost;
  }
  reached_.clear();
  return least;
}

}  // namespace waymark
