#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/map_concepts.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Water can be crossed and left, but not entered from land.
enum class Terrain : std::uint8_t { blocked, land, water };

/// How many of the two cells beside a diagonal move must be free: both, one, or none.
enum class Corners : std::uint8_t { forbid, one_free, allow };

/// The exact costs of a straight and a diagonal move, and the cost that reads as 1 in results.
struct MoveCosts {
  Cost straight;
  Cost diagonal;
  Cost unit;

  bool operator==(const MoveCosts&) const = default;
};

/// Costs whose ratio is within 2e-12 of the square root of 2. They are integers, so that paths of
/// equal length tie exactly.
inline constexpr MoveCosts octile_costs{.straight = 470'832, .diagonal = 665'857, .unit = 470'832};
inline constexpr MoveCosts ten_fourteen_costs{.straight = 10, .diagonal = 14, .unit = 1};
inline constexpr MoveCosts uniform_costs{.straight = 1, .diagonal = 1, .unit = 1};

/// How an agent moves on a grid.
struct GridRules {
  bool diagonals = true;
  MoveCosts costs = octile_costs;
  Corners corners = Corners::forbid;

  bool operator==(const GridRules&) const = default;
};

/// The most columns, or rows, that a grid may have.
inline constexpr std::int64_t max_side = 1'000'000;

/// A column and a row, from the top left.
struct Cell {
  std::int64_t x;
  std::int64_t y;

  bool operator==(const Cell&) const = default;
};

/// A grid of square cells. Copies and `reversed()` share its storage, which only a `MapEditor`
/// changes.
class Grid {
 public:
  static constexpr MapTraits traits{.name = "grid",
                                    .allows_zero_weights = false,
                                    .has_blocked_nodes = true,
                                    .has_rounded_weights = true};

  /// `terrain` holds `height` rows of `width` cells.
  Grid(std::int64_t width, std::int64_t height, std::span<const Terrain> terrain,
       const GridRules& rules = {});

  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t height() const { return height_; }
  [[nodiscard]] const GridRules& rules() const { return rules_; }
  [[nodiscard]] Cost unit() const { return rules_.costs.unit; }
  [[nodiscard]] static std::string_view unit_name() { return {}; }
  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  /// The size of an array indexed by `Node`. It includes a blocked border around the cells.
  [[nodiscard]] std::size_t node_count() const { return node_count_; }

  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.x < width_ && cell.y >= 0 && cell.y < height_;
  }

  /// Whether a `Node` is one of the cells, and so neither on the border nor out of range.
  [[nodiscard]] bool has_node(Node node) const {
    return index_of(node) < node_count_ && contains(cell_of(node));
  }
  [[nodiscard]] Node node_of(Cell cell) const {
    return node_at(static_cast<std::size_t>(((cell.y + 1) * stride_) + cell.x + 1));
  }

  [[nodiscard]] Cell cell_of(Node node) const {
    const auto row =
        static_cast<std::int64_t>((__uint128_t{stride_inverse_} * index_of(node)) >> 64);
    return {.x = static_cast<std::int64_t>(node) - (row * stride_) - 1, .y = row - 1};
  }

  [[nodiscard]] NodeId id_of(Node node) const {
    const Cell cell = cell_of(node);
    return (cell.y * width_) + cell.x;
  }

  /// A cell has no copies, so a route starts and ends at the cell itself.
  [[nodiscard]] static Node as_source(Node node) { return node; }
  [[nodiscard]] static Node as_target(Node node) { return node; }

  [[nodiscard]] Terrain terrain(Node node) const { return storage_->terrain[node]; }
  [[nodiscard]] bool is_passable(Node node) const { return terrain(node) != Terrain::blocked; }

  /// Whether cells have congestion factors, which can make a move more expensive than the rules
  /// say.
  [[nodiscard]] bool has_factors() const { return factors_ != nullptr; }

  /// `name_of` writes a cell as "3,4" for a list, and `describe` as "cell [3, 4]" for a sentence.
  [[nodiscard]] std::string name_of(Node node) const;
  [[nodiscard]] std::string describe(Node node) const;

  /// Passes everything that a search can see of the grid to `on_bytes`, so that it can be hashed.
  void for_each_block(const OnBytes& on_bytes) const;

  /// Returns a view of the grid with every move reversed.
  [[nodiscard]] Grid reversed() const;

  [[nodiscard]] Grid for_guided_search() const { return *this; }

  /// Calls `visit(head, weight)` for each move from `tail` that `wanted(head, weight)` accepts.
  /// To avoid branches, `wanted` is also asked about illegal moves, so it must have no side
  /// effects.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    if (has_factors()) [[unlikely]] {
      for (unsigned moves = legal_moves_[index_of(tail)]; moves != 0; moves &= moves - 1) {
        const auto move = static_cast<unsigned>(std::countr_zero(moves));
        const Node head = neighbour(tail, move);
        const Cost weight =
            move_costs_[move] * std::max(factors_[index_of(tail)], factors_[index_of(head)]);
        if (wanted(head, weight)) visit(head, weight);
      }
      return;
    }
    const auto bit = [&](unsigned move) {
      const Cost weight = move < straight_moves ? rules_.costs.straight : rules_.costs.diagonal;
      return -unsigned{wanted(neighbour(tail, move), weight)} & (1U << move);
    };
    unsigned chosen =
        ((bit(0) | bit(1)) | (bit(2) | bit(3))) | ((bit(4) | bit(5)) | (bit(6) | bit(7)));
    for (chosen &= legal_moves_[index_of(tail)]; chosen != 0; chosen &= chosen - 1) {
      const auto move = static_cast<unsigned>(std::countr_zero(chosen));
      visit(neighbour(tail, move), move_costs_[move]);
    }
  }

  /// Calls `visit(head, weight)` for each move from `tail`.
  template <class Visit>
  void for_each_arc(Node tail, Visit visit) const {
    for_each_arc_if(tail, [](Node, Cost) { return true; }, visit);
  }

  /// Prefetches what expanding `head` will need: its legal moves, and the `values` of the next cell
  /// in the direction from `tail` to `head`.
  void prefetch([[maybe_unused]] Node tail, Node head, const auto&... values) const {
    __builtin_prefetch(&legal_moves_[index_of(head)]);
    (values.prefetch(node_at((2 * index_of(head)) - index_of(tail))), ...);
  }

  /// Prefetches for a `head` that may be expanded next. The loads must start earlier then, so this
  /// fetches the cell three moves beyond `head`.
  void prefetch_far(Node tail, Node head, const auto&... values) const {
    const std::size_t far = std::min((4 * index_of(head)) - (3 * index_of(tail)), node_count_ - 1);
    __builtin_prefetch(&legal_moves_[far]);
    (values.prefetch(node_at(far)), ...);
  }

 private:
  friend class GridEditor;

  static constexpr unsigned move_count = 8;
  static constexpr unsigned straight_moves = 4;

  struct Storage {
    NodeArray<Terrain> terrain;
    NodeArray<std::uint8_t> moves_out;
    NodeArray<std::uint8_t> moves_in;
    NodeArray<std::uint8_t> factors{};
  };

  [[nodiscard]] Node neighbour(Node node, unsigned move) const {
    return node_at(static_cast<std::uint32_t>(node) + offsets_[move]);
  }

  void find_legal_moves(Storage& storage, Node tail) const;

  std::int64_t width_;
  std::int64_t height_;
  std::int64_t stride_;
  std::uint64_t stride_inverse_;
  std::size_t node_count_;
  GridRules rules_;
  WeightProfile weights_;
  std::array<std::uint32_t, move_count> offsets_{};
  std::array<Cost, move_count> move_costs_{};
  std::shared_ptr<const Storage> storage_;
  /// A bit for each legal move of each node: `moves_out`, or `moves_in` when reversed.
  const std::uint8_t* legal_moves_ = nullptr;
  const std::uint8_t* factors_ = nullptr;
};

}  // namespace waymark
