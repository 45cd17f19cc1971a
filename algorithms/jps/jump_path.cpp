#include "algorithms/jps/jump_path.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace waymark {
namespace {

// Cells are written a block at a time, so that most jumps have no loop to mispredict.
constexpr std::int32_t block_cells = 16;

/// The displacement of one jump. It has 32-bit fields, so that a block of cells fits in few vector
/// registers.
struct Jump {
  std::int32_t across;
  std::int32_t down;

  [[nodiscard]] std::int32_t moves() const { return std::max(std::abs(across), std::abs(down)); }

  /// Returns what the first `moves` moves add to a node's index. Each coordinate changes until it
  /// has its final value, which puts the diagonal moves first.
  [[nodiscard]] std::int32_t offset_after(std::int32_t moves, std::int32_t stride) const {
    const auto covered = [&](std::int32_t way) { return std::min(std::max(way, -moves), moves); };
    return covered(across) + (covered(down) * stride);
  }
};

}  // namespace

void fill_in_jumps(const Grid& grid, std::span<const Node> ends, Path& path) {
  const auto jump_from = [&](std::size_t end) {
    const Cell from = grid.cell_of(ends[end]);
    const Cell to = grid.cell_of(ends[end - 1]);
    return Jump{.across = static_cast<std::int32_t>(to.x - from.x),
                .down = static_cast<std::int32_t>(to.y - from.y)};
  };
  std::size_t size = 1;
  for (std::size_t end = 1; end < ends.size(); ++end) {
    size += static_cast<std::size_t>(jump_from(end).moves());
  }
  path.resize(size + block_cells);

  const auto stride =
      static_cast<std::int32_t>(index_of(grid.node_of({0, 1})) - index_of(grid.node_of({0, 0})));
  Node* next = path.data();
  for (std::size_t end = ends.size() - 1; end > 0; --end) {
    const Jump jump = jump_from(end);
    const auto start = static_cast<std::int32_t>(ends[end]);
    for (std::int32_t block = 0; block < jump.moves(); block += block_cells) {
      // If the compiler unrolled this loop first, it would not vectorise it.
#pragma GCC unroll 1
      for (std::int32_t cell = 0; cell < block_cells; ++cell) {
        next[block + cell] = static_cast<Node>(start + jump.offset_after(block + cell, stride));
      }
    }
    next += jump.moves();
  }
  *next = ends.front();
  path.resize(size);
}

}  // namespace waymark
