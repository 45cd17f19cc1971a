#include "algorithms/maps/grid.hpp"

#include <limits>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

namespace waymark {
namespace {

// Straight moves come first, and a move's opposite differs from it in the lowest bit.
constexpr std::array<Cell, 8> steps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

bool can_enter(Terrain from, Terrain to) { return to == Terrain::land || to == from; }

int free_sides_needed(Corners corners) {
  if (corners == Corners::forbid) return 2;
  return corners == Corners::one_free ? 1 : 0;
}

}  // namespace

Grid::Grid(std::int64_t width, std::int64_t height, std::span<const Terrain> terrain,
           const GridRules& rules)
    : width_(width),
      height_(height),
      // An odd stride keeps the cells of a column in different cache sets.
      stride_((width + 1) | 1),
      stride_inverse_(
          (std::numeric_limits<std::uint64_t>::max() / static_cast<std::uint64_t>(stride_)) + 1),
      node_count_(static_cast<std::size_t>(((height + 2) * stride_) + 1)),
      rules_(rules) {
  if (width < 1 || height < 1 || width > max_nodes / height ||
      std::cmp_not_equal(terrain.size(), width * height)) {
    throw std::invalid_argument("a grid's terrain must fill its width and height");
  }
  for (unsigned move = 0; move < move_count; ++move) {
    offsets_[move] = static_cast<std::uint32_t>((steps[move].y * stride_) + steps[move].x);
    move_costs_[move] = move < straight_moves ? rules.costs.straight : rules.costs.diagonal;
  }

  auto storage =
      std::make_shared<Storage>(Storage{.terrain = NodeArray<Terrain>(node_count_),
                                        .moves_out = NodeArray<std::uint8_t>(node_count_),
                                        .moves_in = NodeArray<std::uint8_t>(node_count_)});
  std::int64_t passable = 0;
  auto next = terrain.begin();
  for (std::int64_t y = 0; y < height; ++y) {
    for (std::int64_t x = 0; x < width; ++x, ++next) {
      storage->terrain[node_of({x, y})] = *next;
      passable += *next == Terrain::blocked ? 0 : 1;
    }
  }
  for (std::size_t index = 0; index < node_count_; ++index) {
    find_legal_moves(*storage, node_at(index));
  }
  legal_moves_ = storage->moves_out.data();
  storage_ = std::move(storage);

  const Cost greatest = rules.diagonals ? rules.costs.diagonal : rules.costs.straight;
  weights_ = {.least = rules.costs.straight,
              .median = rules.costs.straight,
              .greatest = greatest,
              .path_bound = greatest * passable};
}

void Grid::find_legal_moves(Storage& storage, Node tail) const {
  const Terrain from = storage.terrain[tail];
  const auto is_free = [&](unsigned move) {
    return can_enter(from, storage.terrain[neighbour(tail, move)]);
  };
  const unsigned moves = rules_.diagonals ? move_count : straight_moves;
  const int sides_needed = free_sides_needed(rules_.corners);
  unsigned legal = 0;
  for (unsigned move = 0; from != Terrain::blocked && move < moves; ++move) {
    const int free_sides = static_cast<int>(is_free(steps[move].x > 0 ? 0 : 1)) +
                           static_cast<int>(is_free(steps[move].y > 0 ? 2 : 3));
    const bool corner_passes = move < straight_moves || free_sides >= sides_needed;
    legal |= (is_free(move) && corner_passes ? 1U : 0U) << move;
  }
  const unsigned before = std::exchange(storage.moves_out[tail], static_cast<std::uint8_t>(legal));
  for (unsigned changed = legal ^ before; changed != 0; changed &= changed - 1) {
    const auto move = static_cast<unsigned>(std::countr_zero(changed));
    storage.moves_in[neighbour(tail, move)] ^= static_cast<std::uint8_t>(1U << (move ^ 1U));
  }
}

std::string Grid::name_of(Node node) const {
  return fmt::format("{},{}", cell_of(node).x, cell_of(node).y);
}

std::string Grid::describe(Node node) const {
  return fmt::format("cell [{}, {}]", cell_of(node).x, cell_of(node).y);
}

void Grid::for_each_block(const OnBytes& on_bytes) const {
  const std::array shape{width_, height_, rules_.costs.straight, rules_.costs.diagonal};
  on_bytes(std::as_bytes(std::span(shape)));
  on_bytes(std::as_bytes(std::span(storage_->terrain.data(), node_count_)));
  on_bytes(std::as_bytes(std::span(legal_moves_, node_count_)));
  on_bytes(std::as_bytes(std::span(factors_, has_factors() ? node_count_ : 0)));
}

Grid Grid::reversed() const {
  Grid view = *this;
  const bool is_forward = legal_moves_ == storage_->moves_out.data();
  view.legal_moves_ = is_forward ? storage_->moves_in.data() : storage_->moves_out.data();
  return view;
}

}  // namespace waymark
