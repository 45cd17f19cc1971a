#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "algorithms/jps/stop_bits.hpp"
#include "algorithms/maps/grid.hpp"
#include "algorithms/maps/node_array.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

// Jump point search, in jps.cpp, is plain A* on a `JumpMap`, whose arcs are jumps. To find the
// jumps from a node, the map walks along diagonals, and from each cell a `Scanner` looks ahead in a
// straight `Heading`. Scanners read `StopBits`, which holds bitmaps of the walls and the jump
// points for each heading. At the end, `fill_in_jumps` turns the path of jumps into a path of
// cells.

/// A view of a grid whose arcs are jumps. A jump is any number of moves along a diagonal and then
/// straight ones, and ends at a jump point or at the target. Which jumps leave a node depends on
/// the jump that reached it, so a `JumpMap` serves one search at a time. It does not prefetch,
/// because with jumps that costs more than it saves.
class JumpMap {
 public:
  explicit JumpMap(const Grid& grid);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::size_t node_count() const { return grid_.node_count(); }
  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  /// Prepares for a query, so that jumps stop at its target. Jumps leave the source in all
  /// directions, unless a single jump reaches the target. The others are then left out, because
  /// they could scan all of an open grid.
  void aim(Query query);

  /// Calls `visit(head, weight)` for each jump from `tail` that `wanted(head, weight)` accepts.
  /// `tail` must be the source or a head that was visited earlier, and must not be the target. A
  /// straight jump may be visited twice.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) {
    const auto offer = [&](Node head, Cost weight, auto onward_quadrants) {
      if (!wanted(head, weight)) return;
      onward_[head] = onward_quadrants();
      visit(head, weight);
    };
    auto left = static_cast<unsigned>(onward_[tail]);
    if (left == 0 && wanted(target_, direct_cost_)) [[unlikely]] {
      visit(target_, direct_cost_);
    }
    for (; left != 0; left &= left - 1) {
      sweep(quadrants_[static_cast<unsigned>(std::countr_zero(left))], tail, offer);
    }
  }

 private:
  /// One of the two headings that bound a quadrant.
  struct alignas(64) Side {
    StopBits::Layout layout;
    /// The distance in bytes from one line of cells to the next, going into the quadrant.
    std::ptrdiff_t line_step;
    /// What a move in this heading adds to a node's index.
    std::int64_t node_step;
    Heading heading;
  };

  /// The cells between two perpendicular headings. Quadrant 2h lies to the right of heading h, and
  /// quadrant 2h + 1 to its left.
  using Quadrant = std::array<Side, 2>;
  /// A bit for each quadrant.
  enum class QuadrantSet : std::uint8_t {};

  static Node moved(Node node, std::int64_t step) {
    return static_cast<Node>(static_cast<std::int64_t>(node) + step);
  }

  /// Returns the quadrants of a jump point's forced neighbours: those ahead of it, on each side
  /// where a wall has just ended.
  static QuadrantSet forced_quadrants(const Scanner::JumpPoint& point, const Side& side) {
    const unsigned right = point.wall_ends(side.layout.line_bytes);
    const unsigned left = point.wall_ends(-side.layout.line_bytes);
    return static_cast<QuadrantSet>((right + (2 * left)) << (2 * side.heading));
  }

  /// Walks a quadrant's diagonal from `tail`, and scans in both its headings from each cell.
  void sweep(const Quadrant& quadrant, Node tail, auto offer) const {
    const MoveCosts& costs = grid_.rules().costs;
    const Cell cell = grid_.cell_of(tail);
    const std::int64_t diagonal_step = quadrant[0].node_step + quadrant[1].node_step;
    const std::int64_t columns = std::abs(target_cell_.x - cell.x);
    const std::int64_t to_target = moved(tail, columns * diagonal_step) == target_ ? columns : -1;

    std::int64_t diagonals = 0;
    const auto scan = [&](Scanner& scanner, const Side& side) {
      scanner.scan([&](const Scanner::JumpPoint& point) {
        offer(moved(tail, (diagonals * diagonal_step) + (point.moves * side.node_step)),
              (diagonals * costs.diagonal) + (point.moves * costs.straight),
              [&] { return forced_quadrants(point, side); });
      });
    };
    Scanner first = stops_.scanner_at(cell, quadrant[0].layout);
    Scanner second = stops_.scanner_at(cell, quadrant[1].layout);
    do {
      scan(first, quadrant[0]);
      scan(second, quadrant[1]);
      const std::uint64_t corners = first.wall_ahead() | second.wall_ahead();
      first.step_aside(quadrant[0].line_step);
      if ((corners | first.wall_ahead()) != 0) [[unlikely]]
        return;
      second.step_aside(quadrant[1].line_step);
      first.step_ahead();
      second.step_ahead();
    } while (++diagonals != to_target);
    offer(target_, diagonals * costs.diagonal, [] { return QuadrantSet{}; });
  }

  std::array<Quadrant, 2 * heading_count> quadrants_{};
  Grid grid_;
  WeightProfile weights_;
  StopBits stops_;
  /// The quadrants to sweep from each reached node. Storing them when the node is reached is
  /// quicker than deriving them from its parent, which would delay the whole expansion.
  NodeArray<QuadrantSet> onward_;
  Node target_ = no_node;
  Cell target_cell_{};
  /// The cost of a single jump from the source to the target, or `infinite_cost` if there is none.
  /// A source with such a jump gets no quadrants.
  Cost direct_cost_ = infinite_cost;
};

}  // namespace waymark
