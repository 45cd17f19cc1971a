#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "algorithms/maps/node.hpp"
#include "algorithms/maps/point.hpp"

namespace waymark {

class Graph;

/// The bends of the roads between a graph's nodes. No search reads them. They serve to draw routes,
/// and to find the node that is nearest to a place.
struct RoadShapes {
  /// The road of the arc from one id to another. Its bends are the `points` from `first` up to
  /// `end`, in the opposite order if `is_reversed`.
  struct Road {
    NodeId from;
    NodeId to;
    std::uint32_t first;
    std::uint32_t end;
    bool is_reversed;
  };

  /// The roads are sorted by their ends. A straight one is left out.
  std::vector<Road> roads;
  std::vector<Point> points;
  /// Where the bends are nodes of the file, as in OpenStreetMap, these are their ids.
  std::vector<NodeId> ids;
  /// If there are `ids`, this builds the graph again with the given ones as nodes too.
  std::function<Graph(const std::vector<NodeId>&)> graph_with;

  void sort_roads() { std::ranges::sort(roads, {}, ends_of); }

  /// The road from one id to another, or null if it is straight or does not exist.
  [[nodiscard]] const Road* road_of(NodeId from, NodeId to) const {
    const auto road = std::ranges::lower_bound(roads, std::pair(from, to), {}, ends_of);
    return road == roads.end() || ends_of(*road) != std::pair(from, to) ? nullptr : &*road;
  }

  /// The bends on the way from one id to another, without those two.
  [[nodiscard]] std::vector<Point> between(NodeId from, NodeId to) const {
    const Road* road = road_of(from, to);
    if (road == nullptr) return {};
    std::vector<Point> bends(points.begin() + road->first, points.begin() + road->end);
    if (road->is_reversed) std::ranges::reverse(bends);
    return bends;
  }

 private:
  static std::pair<NodeId, NodeId> ends_of(const Road& road) { return {road.from, road.to}; }
};

}  // namespace waymark
