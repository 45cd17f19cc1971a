#include "algorithms/jps/jump_map.hpp"

#include <algorithm>

namespace waymark {
namespace {

WeightProfile jump_weights(const Grid& grid) {
  // Only the queue's speed depends on this guess.
  constexpr Cost typical_moves = 16;
  // Jumps may cross, but a path of them never enters a cell twice from the same neighbour.
  constexpr Cost most_visits = 8;
  const WeightProfile& moves = grid.weights();
  return {.least = moves.least,
          .median = typical_moves * moves.median,
          .greatest = std::max(grid.width(), grid.height()) * moves.greatest,
          .path_bound = most_visits * moves.path_bound};
}

// Returns the cost of a single jump between two cells, or `infinite_cost` if a wall is in its way.
Cost direct_jump_cost(const Grid& grid, Cell from, Cell to) {
  const auto is_free = [&](Cell cell) { return grid.is_passable(grid.node_of(cell)); };
  Cost cost = 0;
  while (from != to) {
    const Cell next{.x = std::clamp(to.x, from.x - 1, from.x + 1),
                    .y = std::clamp(to.y, from.y - 1, from.y + 1)};
    const bool is_diagonal = next.x != from.x && next.y != from.y;
    if (!is_free(next) ||
        (is_diagonal && !(is_free({next.x, from.y}) && is_free({from.x, next.y})))) {
      return infinite_cost;
    }
    cost += is_diagonal ? grid.rules().costs.diagonal : grid.rules().costs.straight;
    from = next;
  }
  return cost;
}

}  // namespace

JumpMap::JumpMap(const Grid& grid)
    : grid_(grid), weights_(jump_weights(grid)), stops_(grid), onward_(grid.node_count()) {
  const auto side = [&](Heading own, Heading other) {
    const StopBits::Layout& layout = stops_.layout(own);
    return Side{.layout = layout,
                .line_step = other == turned(own, 1) ? layout.line_bytes : -layout.line_bytes,
                .node_step = static_cast<std::int64_t>(grid.node_of(heading_steps[own])) -
                             static_cast<std::int64_t>(grid.node_of({0, 0})),
                .heading = own};
  };
  for (std::size_t number = 0; number < quadrants_.size(); ++number) {
    const Heading ahead = number / 2;
    const Heading aside = turned(ahead, number % 2 == 0 ? 1 : 3);
    quadrants_[number] = {side(ahead, aside), side(aside, ahead)};
  }
}

void JumpMap::aim(Query query) {
  target_ = query.target;
  target_cell_ = grid_.cell_of(query.target);
  stops_.mark_target(target_cell_);
  direct_cost_ = direct_jump_cost(grid_, grid_.cell_of(query.source), target_cell_);
  // The quadrants to the right of the four headings cover all directions together.
  constexpr QuadrantSet all_round{0b0101'0101};
  onward_[query.source] = direct_cost_ == infinite_cost ? all_round : QuadrantSet{};
}

}  // namespace waymark
