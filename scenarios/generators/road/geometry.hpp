#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "algorithms/maps/graph.hpp"

// Plane geometry that uses only arithmetic and square roots, which give the same digits on every
// machine.

namespace waymark {

inline Point operator+(Point a, Point b) { return {.x = a.x + b.x, .y = a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {.x = a.x - b.x, .y = a.y - b.y}; }
inline Point operator*(Point a, double factor) { return {.x = a.x * factor, .y = a.y * factor}; }

namespace road {

inline double dot(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline Point direction_of(Point a) { return a * (1 / length(a)); }

/// Rotates `a` by the angle of the unit vector `turn`.
inline Point turned(Point a, Point turn) {
  return {.x = (a.x * turn.x) - (a.y * turn.y), .y = (a.x * turn.y) + (a.y * turn.x)};
}

using IndexPair = std::pair<std::uint32_t, std::uint32_t>;

/// The edges of the Delaunay triangulation of distinct whole-numbered points, sorted.
std::vector<IndexPair> delaunay_edges(std::span<const Point> points);

}  // namespace road
}  // namespace waymark
