#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "algorithms/maps/map_editor.hpp"

namespace waymark {

class GridEditor final : public MapEditor {
 public:
  GridEditor(const Grid& original, Cost greatest_factor)
      : grid_(original),
        storage_(std::make_shared<Grid::Storage>(*original.storage_)),
        is_noted_(original.node_count()) {
    grid_.storage_ = storage_;
    grid_.legal_moves_ = storage_->moves_out.data();
    if (greatest_factor > 1) {
      storage_->factors = NodeArray<std::uint8_t>(grid_.node_count(), 1);
      grid_.factors_ = storage_->factors.data();
    }
    grid_.weights_.greatest *= greatest_factor;
    grid_.weights_.path_bound = grid_.weights_.greatest * grid_.width() * grid_.height();
  }

  [[nodiscard]] AnyMap map() const override { return grid_; }
  [[nodiscard]] Cost greatest_weight() const override { return max_cell_factor; }
  [[nodiscard]] Site site_count() const override { return static_cast<Site>(grid_.node_count()); }

  [[nodiscard]] SiteState condition(Site site) const override {
    return {.terrain = grid_.terrain(Node{site}), .weight = factor_of(Node{site})};
  }

  // Changing a cell affects the moves into it, out of it and past its corners. All of those start
  // at the cell or at one of its eight neighbours.
  void set(Site site, SiteState condition) override {
    const Node cell{site};
    std::array<Node, Grid::move_count + 1> tails{cell};
    for (unsigned move = 0; move < Grid::move_count; ++move) {
      tails[move + 1] = grid_.neighbour(cell, move);
    }
    for (const Node tail : tails) {
      if (std::exchange(is_noted_[tail], 1) == 0) noted_.emplace_back(tail, factors_from(tail));
    }
    const bool is_new_terrain =
        std::exchange(storage_->terrain[cell], condition.terrain) != condition.terrain;
    if (grid_.has_factors()) storage_->factors[cell] = static_cast<std::uint8_t>(condition.weight);
    if (!is_new_terrain) return;
    for (const Node tail : tails) grid_.find_legal_moves(*storage_, tail);
  }

  std::vector<ArcChange> take_changes() override {
    std::vector<ArcChange> changes;
    for (const auto& [tail, before] : std::exchange(noted_, {})) {
      is_noted_[tail] = 0;
      const MoveFactors after = factors_from(tail);
      for (unsigned move = 0; move < Grid::move_count; ++move) {
        if (before[move] == after[move]) continue;
        const auto weight = [&](const MoveFactors& factors) {
          return factors[move] == 0 ? infinite_cost : factors[move] * grid_.move_costs_[move];
        };
        changes.push_back({.tail = tail,
                           .head = grid_.neighbour(tail, move),
                           .before = weight(before),
                           .after = weight(after)});
      }
    }
    return changes;
  }

  [[nodiscard]] Site site_of(Node /*tail*/, Node head) const override {
    return static_cast<Site>(head);
  }
  [[nodiscard]] std::optional<Site> site_of_node(Node node) const override {
    return static_cast<Site>(node);
  }
  [[nodiscard]] std::vector<Site> sites_of_link(Site site) const override { return {site}; }

  std::vector<Site> sites_near(Node centre, std::int64_t radius, Node earlier) override {
    std::vector<Site> sites;
    const auto add = [&](std::int64_t y, std::int64_t first, std::int64_t end) {
      for (std::int64_t x = first; x < end; ++x) {
        sites.push_back(static_cast<Site>(grid_.node_of({x, y})));
      }
    };
    const std::int64_t row = grid_.cell_of(centre).y;
    for (std::int64_t y = std::max<std::int64_t>(row - radius, 0);
         y <= std::min(row + radius, grid_.height() - 1); ++y) {
      const auto [first, end] = chord(centre, radius, y);
      const auto [first_seen, end_seen] = chord(earlier, radius, y);
      add(y, first, std::min(end, first_seen));
      add(y, std::max(first, end_seen), end);
    }
    return sites;
  }

 private:
  /// The factor on each move from a cell, or 0 where it is illegal.
  using MoveFactors = std::array<std::uint8_t, Grid::move_count>;

  [[nodiscard]] std::uint8_t factor_of(Node cell) const {
    return grid_.has_factors() ? storage_->factors[cell] : 1;
  }

  [[nodiscard]] MoveFactors factors_from(Node tail) const {
    MoveFactors factors{};
    for (unsigned moves = storage_->moves_out[tail]; moves != 0; moves &= moves - 1) {
      const auto move = static_cast<unsigned>(std::countr_zero(moves));
      factors[move] = std::max(factor_of(tail), factor_of(grid_.neighbour(tail, move)));
    }
    return factors;
  }

  // Returns the half-open range of the columns in row `y` that are within `radius` of `centre`, or
  // among its eight neighbours.
  [[nodiscard]] std::pair<std::int64_t, std::int64_t> chord(Node centre, std::int64_t radius,
                                                            std::int64_t y) const {
    if (centre == no_node) return {0, 0};
    const Cell cell = grid_.cell_of(centre);
    const std::int64_t room =
        std::max<std::int64_t>(radius * radius, 2) - ((y - cell.y) * (y - cell.y));
    if (room < 0) return {0, 0};
    const auto half = static_cast<std::int64_t>(std::sqrt(static_cast<double>(room)));
    return {std::max<std::int64_t>(cell.x - half, 0), std::min(cell.x + half + 1, grid_.width())};
  }

  Grid grid_;
  std::shared_ptr<Grid::Storage> storage_;
  NodeArray<std::uint8_t> is_noted_;
  std::vector<std::pair<Node, MoveFactors>> noted_;
};

std::unique_ptr<MapEditor> MapEditor::of(const Grid& grid, Cost greatest_factor) {
  return std::make_unique<GridEditor>(grid, greatest_factor);
}

}  // namespace waymark
