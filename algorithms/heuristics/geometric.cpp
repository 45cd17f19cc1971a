// The heuristics that need only the cells of a grid or the coordinates of a graph.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "algorithms/heuristics/adjusted_distance.hpp"
#include "algorithms/heuristics/calibration.hpp"
#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/maps/map_text.hpp"

namespace waymark {
namespace {

// A heuristic that accounts for less than this share of the arcs' total weight saves hardly any
// expansions.
constexpr double least_useful_share = 0.15;

Heuristic zero() {
  return {.name = "zero", .estimate = IndirectEstimate([](Node, Node) { return Cost{0}; })};
}

Heuristic euclidean_on(const Grid& grid) {
  const GridRules& rules = grid.rules();
  const double slack = rounding_error * static_cast<double>(grid.width() + grid.height());
  double scale = static_cast<double>(rules.costs.straight) / (1 + slack);
  if (rules.diagonals) {
    scale =
        std::min(scale, static_cast<double>(rules.costs.diagonal) / (std::numbers::sqrt2 + slack));
  }
  return {.name = "euclidean",
          .estimate = IndirectEstimate([grid, scale](Node node, Node target) {
            const Cell from = grid.cell_of(node);
            const Cell to = grid.cell_of(target);
            return Cost{std::lrint(scale * EuclideanNorm{}(static_cast<double>(from.x - to.x),
                                                           static_cast<double>(from.y - to.y)))};
          })};
}

// Lengths are squared in the map's unit, as game code has them, and not in exact costs.
Heuristic squared_on(const Grid& grid) {
  const MoveCosts& costs = grid.rules().costs;
  const Cost per_square = costs.straight * costs.straight / costs.unit;
  const auto between = [grid, per_square, most = max_path_cost / per_square](Node node,
                                                                             Node target) {
    const Cell from = grid.cell_of(node);
    const Cell to = grid.cell_of(target);
    const Cost squares = ((from.x - to.x) * (from.x - to.x)) + ((from.y - to.y) * (from.y - to.y));
    return std::min(squares, most) * per_square;
  };
  return {
      .name = "squared-euclidean", .estimate = IndirectEstimate(between), .is_consistent = false};
}

Heuristic named(std::string name, const Grid& grid) {
  const GridRules& rules = grid.rules();
  if (name == "auto") name = rules.diagonals ? "octile" : "manhattan";
  if (name == "euclidean" || name == "adjusted-euclidean") return euclidean_on(grid);
  if (name == "squared-euclidean") return squared_on(grid);
  Cost diagonal = rules.costs.diagonal;
  if (name == "manhattan") diagonal = 2 * rules.costs.straight;
  if (name == "chebyshev") diagonal = rules.costs.straight;
  return {.name = name,
          .estimate = MoveDistance(grid, diagonal),
          .is_consistent = !rules.diagonals || diagonal <= rules.costs.diagonal};
}

// The norm of a plane that is crossed by straight and diagonal moves.
struct MoveNorm {
  double diagonal;

  double operator()(double x, double y) const {
    const auto [less, more] = std::minmax({std::abs(x), std::abs(y)});
    return more + ((diagonal - 1) * less);
  }
};

// The square of `scale` times the Euclidean length, capped at `max_path_cost`.
struct SquaredLength {
  double scale;

  double operator()(double x, double y) const {
    const double length = scale * EuclideanNorm{}(x, y);
    return std::min(length * length, static_cast<double>(max_path_cost));
  }
};

std::string weakness_of(const Graph& graph, const Calibration& calibration) {
  if (calibration.share >= least_useful_share) return "";
  const Arc& arc = calibration.binding_arc;
  if (arc.tail == no_node) return "the heuristic is too weak to help: the arcs have no length";
  return fmt::format(
      "the heuristic is too weak to help: it counts {:.0f}% of the arcs' weight, to stay "
      "admissible on the arc {} -> {} of weight {}",
      100 * calibration.share, graph.name_of(arc.tail), graph.name_of(arc.head),
      cost_text(graph, arc.weight));
}

Heuristic named(const std::string& name, const Graph& graph) {
  if (!graph.has_points()) {
    Heuristic none = zero();
    if (name == "auto") {
      none.warning = "the graph has no coordinates, so the heuristic is zero";
    } else {
      none.skip_reason =
          fmt::format("the {} heuristic needs coordinates, and the graph has none", name);
    }
    return none;
  }
  const Calibration straight_line = calibrate(graph, EuclideanNorm{});
  const std::string warning = weakness_of(graph, straight_line);
  if (name == "adjusted-euclidean" || (name == "auto" && has_odd_arcs(graph, straight_line))) {
    if (std::optional<Heuristic> adjusted = adjusted_distance(graph, straight_line))
      return *adjusted;
  }
  if (name == "auto" || name == "euclidean" || name == "adjusted-euclidean") {
    return {.name = "euclidean",
            .estimate = PointDistance(graph, EuclideanNorm{}, straight_line.scale),
            .warning = warning};
  }
  if (name == "squared-euclidean") {
    return {.name = name,
            .estimate =
                IndirectEstimate::of(PointDistance(graph, SquaredLength{straight_line.scale}, 1)),
            .is_consistent = false,
            .warning = straight_line.scale == 0 ? warning : ""};
  }
  MoveNorm norm{.diagonal = std::numbers::sqrt2};
  if (name == "manhattan") norm.diagonal = 2;
  if (name == "chebyshev") norm.diagonal = 1;
  return {.name = name,
          .estimate = IndirectEstimate::of(PointDistance(graph, norm, straight_line.scale)),
          .is_consistent = straight_line.scale <= calibrate(graph, norm).scale,
          .warning = warning};
}

HeuristicMaker distance(const std::string& name, const std::string& summary) {
  return {.name = name, .summary = summary, .make = [name](const Setup& setup) {
            return std::visit([&](const auto& map) { return named(name, map); }, setup.map);
          }};
}

const Heuristics::Entry zero_entry({.name = "zero",
                                    .summary = "No estimate",
                                    .make = [](const Setup&) { return zero(); }});
const Heuristics::Entry auto_entry(distance("auto",
                                            "The strongest admissible distance for the map"));
const Heuristics::Entry manhattan_entry(distance("manhattan", "The distance by straight moves"));
const Heuristics::Entry octile_entry(distance("octile",
                                              "The distance by straight and diagonal moves"));
const Heuristics::Entry chebyshev_entry(distance("chebyshev",
                                                 "The distance along the farther axis"));
const Heuristics::Entry euclidean_entry(distance("euclidean", "The straight-line distance"));
const Heuristics::Entry adjusted_entry(
    distance("adjusted-euclidean",
             "The straight-line distance, mended where arcs are too cheap for their length"));
const Heuristics::Entry squared_entry(
    distance("squared-euclidean", "The square of the straight-line distance, which overestimates"));

}  // namespace
}  // namespace waymark
