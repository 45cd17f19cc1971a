#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdlib>
#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/graph.hpp"
#include "algorithms/maps/grid.hpp"

namespace waymark {

/// What a search needs of a heuristic. `towards(target)` returns h as a function of a node, with
/// values from 0 to `max_path_cost`.
template <class Estimate>
concept HeuristicEstimate = requires(const Estimate& estimate) {
  { estimate.towards(Node{})(Node{}) } -> std::same_as<Cost>;
};

/// An estimate that can serve a backward search too: `reversed()` is the same bound for the
/// reversed map. Every estimate that `Heuristic` hands to a search is one.
template <class Estimate>
concept ReversibleEstimate = HeuristicEstimate<Estimate> && requires(const Estimate& estimate) {
  { estimate.reversed() } -> HeuristicEstimate;
};

/// Converts any number to a valid h, from 0 to `max_path_cost`. Rounding down keeps a heuristic
/// admissible or consistent, because weights are integers.
template <class Number>
Cost as_estimate(Number value) {
  if (!(value > 0)) return 0;
  using Wide = std::common_type_t<Number, Cost>;
  return static_cast<Wide>(value) < static_cast<Wide>(max_path_cost) ? static_cast<Cost>(value)
                                                                     : max_path_cost;
}

struct NoEstimate {
  [[nodiscard]] static auto towards(Node /*target*/) {
    return [](Node) { return Cost{0}; };
  }
};

/// The cost of crossing an empty grid by straight and diagonal moves. The cost of a diagonal
/// makes it Manhattan, octile or Chebyshev distance.
class MoveDistance {
 public:
  MoveDistance(Grid grid, Cost diagonal)
      : grid_(std::move(grid)),
        straight_(grid_.rules().costs.straight),
        saving_((2 * straight_) - diagonal) {}

  [[nodiscard]] auto towards(Node target) const {
    return [this, goal = grid_.cell_of(target)](Node node) {
      const Cell cell = grid_.cell_of(node);
      const Cost across = std::abs(cell.x - goal.x);
      const Cost down = std::abs(cell.y - goal.y);
      return ((across + down) * straight_) - (std::min(across, down) * saving_);
    };
  }

  [[nodiscard]] MoveDistance reversed() const { return *this; }

 private:
  Grid grid_;
  Cost straight_;
  Cost saving_;
};

struct EuclideanNorm {
  double operator()(double x, double y) const { return std::sqrt((x * x) + (y * y)); }
};

/// The distance between a graph's points under a norm, times a cost per unit of length.
template <class Norm>
class PointDistance {
 public:
  PointDistance(std::shared_ptr<const NodeArray<Point>> points, Norm norm, double scale)
      : points_(std::move(points)), norm_(norm), scale_(scale) {}

  PointDistance(const Graph& graph, Norm norm, double scale)
      : PointDistance({std::make_shared<Graph>(graph), &graph.points()}, norm, scale) {}

  // Rounding keeps a consistent estimate consistent, because weights are whole numbers.
  [[nodiscard]] auto towards(Node target) const {
    return [this, points = points_->data(), goal = (*points_)[target]](Node node) {
      const Point point = points[index_of(node)];
      return Cost{std::lrint(scale_ * norm_(point.x - goal.x, point.y - goal.y))};
    };
  }

  [[nodiscard]] PointDistance reversed() const { return *this; }

 private:
  std::shared_ptr<const NodeArray<Point>> points_;
  Norm norm_;
  double scale_;
};

/// Wraps any estimate behind an indirect call, so that algorithms need not be compiled again for
/// each type of estimate.
class IndirectEstimate {
 public:
  /// `between(node, target)` is the estimate.
  explicit IndirectEstimate(std::function<Cost(Node, Node)> between)
      : between_(std::move(between)) {}

  template <HeuristicEstimate Estimate>
  static IndirectEstimate of(Estimate estimate) {
    return IndirectEstimate([estimate = std::move(estimate)](Node node, Node target) {
      return estimate.towards(target)(node);
    });
  }

  [[nodiscard]] auto towards(Node target) const {
    return [this, target](Node node) { return between_(node, target); };
  }

  [[nodiscard]] IndirectEstimate reversed() const {
    return IndirectEstimate(
        [between = between_](Node origin, Node node) { return between(node, origin); });
  }

 private:
  std::function<Cost(Node, Node)> between_;
};

/// The estimate that searches are compiled with on each type of map, because it is the default one
/// there. Any other is an `IndirectEstimate`.
template <class Map>
struct InlineEstimateOn;
template <>
struct InlineEstimateOn<Grid> : std::type_identity<MoveDistance> {};
template <>
struct InlineEstimateOn<Graph> : std::type_identity<PointDistance<EuclideanNorm>> {};

template <StoredMap Map>
  requires ReversibleEstimate<typename InlineEstimateOn<Map>::type>
using InlineEstimate = typename InlineEstimateOn<Map>::type;

}  // namespace waymark
