#pragma once

#include <algorithm>
#include <span>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// This constant times a map's extent bounds the rounding error in the difference of two distances.
inline constexpr double rounding_error = 0x1p-48;

/// How distances between points convert to costs on a graph.
struct Calibration {
  /// The greatest cost per unit of length that is consistent on every arc.
  double scale;
  /// How much of the arcs' total weight that scale accounts for.
  double share;
  /// The arc that limits the scale, which is the one with the least weight per unit of length.
  Arc binding_arc;
};

inline double extent_of(const NodeArray<Point>& points) {
  const std::span all(points.data(), points.size());
  const auto [west, east] = std::ranges::minmax(all, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(all, {}, &Point::y);
  return (east.x - west.x) + (north.y - south.y);
}

/// Calibrates a norm on the arcs that `counts(tail, head)` accepts.
template <class Norm, class Counts>
Calibration calibrate(const Graph& graph, const NodeArray<Point>& points, Norm norm,
                      Counts counts) {
  const double extent = extent_of(points);
  Calibration result{.scale = extent > 0 ? static_cast<double>(max_path_cost) / (2 * extent) : 0,
                     .share = 0,
                     .binding_arc = {.tail = no_node, .head = no_node, .weight = 0}};
  double total_length = 0;
  double total_weight = 0;
  for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
    if (!counts(tail, head)) return;
    const Point from = points[tail];
    const Point to = points[head];
    const double length = norm(from.x - to.x, from.y - to.y);
    total_length += length;
    total_weight += static_cast<double>(weight);
    if (from == to) return;
    const double scale = static_cast<double>(weight) / (length + (rounding_error * extent));
    if (scale < result.scale) {
      result.scale = scale;
      result.binding_arc = {.tail = tail, .head = head, .weight = weight};
    }
  });
  result.share = total_weight > 0 ? result.scale * total_length / total_weight : 0;
  return result;
}

template <class Norm>
Calibration calibrate(const Graph& graph, Norm norm) {
  return calibrate(graph, graph.points(), norm, [](Node, Node) { return true; });
}

}  // namespace waymark
