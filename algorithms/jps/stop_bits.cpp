#include "algorithms/jps/stop_bits.hpp"

#include <algorithm>
#include <bit>

namespace waymark {
namespace {

/// The position and size of one heading's bitmap. Its sides are whole numbers of tiles, and a tile
/// is 8 by 8 cells.
struct Sheet {
  std::int64_t start;
  std::int64_t tiles_along;
  std::int64_t tiles_across;

  [[nodiscard]] std::int64_t size() const { return 8 * tiles_along * tiles_across; }
  [[nodiscard]] std::int64_t line_start(std::int64_t line) const {
    return start + (line * tiles_along);
  }
  [[nodiscard]] Sheet next() const {
    return {.start = start + size(), .tiles_along = tiles_across, .tiles_across = tiles_along};
  }
};

// Returns a bit for each byte that is 0. Every byte must be below 128. The multiplication gathers
// the eight bits in the top byte of the product.
std::uint8_t zero_bytes(std::uint64_t bytes) {
  constexpr std::uint64_t high_bits = 0x8080'8080'8080'8080;
  return static_cast<std::uint8_t>((((high_bits - bytes) & high_bits) * 0x0002'0408'1020'4081) >>
                                   56);
}

// Writes the walls of the first heading. A border of walls is left around the grid: one tile before
// each row, and one line above the first row.
void draw_walls(const Grid& grid, Sheet sheet, std::uint8_t* walls) {
  static_assert(Terrain::blocked == Terrain{0});
  const auto wall_bits = [&](std::int64_t tile, std::int64_t y, std::size_t cells) {
    const std::size_t first = index_of(grid.node_of({8 * tile, y}));
    std::array<Terrain, 8> terrains{};
    for (std::size_t cell = 0; cell < cells; ++cell)
      terrains[cell] = grid.terrain(node_at(first + cell));
    return zero_bytes(std::bit_cast<std::uint64_t>(terrains));
  };
  const std::int64_t whole_tiles = grid.width() / 8;
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    std::uint8_t* const row = walls + sheet.line_start(y + 1) + 1;
    for (std::int64_t tile = 0; tile < whole_tiles; ++tile) row[tile] = wall_bits(tile, y, 8);
    row[whole_tiles] = wall_bits(whole_tiles, y, static_cast<std::size_t>(grid.width() % 8));
  }
}

// Transposes a matrix of 8 by 8 bits, by swapping the off-diagonal quarters of each square of side
// 2, then 4, then 8.
std::uint64_t transposed_tile(std::uint64_t tile) {
  const auto swap_quarters = [&](int distance, std::uint64_t mask) {
    const std::uint64_t differing = (tile ^ (tile >> distance)) & mask;
    tile ^= differing | (differing << distance);
  };
  swap_quarters(7, 0x00AA'00AA'00AA'00AA);
  swap_quarters(14, 0x0000'CCCC'0000'CCCC);
  swap_quarters(28, 0x0000'0000'F0F0'F0F0);
  return tile;
}

// Writes the next heading's walls by rotating this sheet: its columns, in reverse order, become the
// lines of the next one.
void rotate_into_next(Sheet sheet, std::uint8_t* walls) {
  const Sheet next = sheet.next();
  for (std::int64_t across = 0; across < sheet.tiles_across; ++across) {
    for (std::int64_t along = 0; along < sheet.tiles_along; ++along) {
      std::uint64_t tile = 0;
      for (std::int64_t line = 0; line < 8; ++line) {
        tile |= std::uint64_t{walls[sheet.line_start((8 * across) + line) + along]} << (8 * line);
      }
      tile = transposed_tile(tile);
      const std::int64_t last_line = (8 * (sheet.tiles_along - along)) - 1;
      for (std::int64_t line = 0; line < 8; ++line) {
        walls[next.line_start(last_line - line) + across] =
            static_cast<std::uint8_t>(tile >> (8 * line));
      }
    }
  }
}

// A jump point is a free cell beside which a wall has just ended.
void draw_jump_points(Sheet sheet, const std::uint8_t* walls, std::uint8_t* jump_points) {
  const auto wall_ends = [&](std::int64_t byte) {
    return ((walls[byte] << 1) | (walls[byte - 1] >> 7)) & ~walls[byte];
  };
  for (std::int64_t byte = sheet.start; byte < sheet.start + sheet.size(); ++byte) {
    jump_points[byte] = static_cast<std::uint8_t>(
        ~walls[byte] & (wall_ends(byte - sheet.tiles_along) | wall_ends(byte + sheet.tiles_along)));
  }
}

}  // namespace

StopBits::StopBits(const Grid& grid) {
  Sheet sheet{.start = 0,
              .tiles_along = (grid.width() / 8) + 2,
              .tiles_across = ((grid.height() + 1) / 8) + 1};
  // The margin allows reading a word from the line before the first sheet, or after the last.
  const std::int64_t margin = std::max(sheet.tiles_along, sheet.tiles_across) + 8;
  sheet.start = margin;
  to_jump_points_ = (std::int64_t{heading_count} * sheet.size()) + (2 * margin);
  bytes_.assign(static_cast<std::size_t>(2 * to_jump_points_), 0xFF);
  std::uint8_t* const walls = bytes_.data();
  std::fill_n(walls + to_jump_points_, to_jump_points_, 0);

  draw_walls(grid, sheet, walls);
  // The position of the grid's top left cell in the current sheet.
  Cell corner{.x = 8, .y = 1};
  for (Heading heading = 0; heading < heading_count; ++heading, sheet = sheet.next()) {
    if (heading + 1 < heading_count) rotate_into_next(sheet, walls);
    draw_jump_points(sheet, walls, walls + to_jump_points_);
    const Cell ahead = heading_steps[heading];
    const Cell right = heading_steps[turned(heading, 1)];
    const std::int64_t line_bits = 8 * sheet.tiles_along;
    layouts_[heading] = {.origin = (8 * sheet.line_start(corner.y)) + corner.x,
                         .per_column = ahead.x + (right.x * line_bits),
                         .per_row = ahead.y + (right.y * line_bits),
                         .line_bytes = sheet.tiles_along};
    corner = {.x = corner.y, .y = line_bits - 1 - corner.x};
  }
  under_target_.fill({.index = 0, .value = bytes_[0]});
}

void StopBits::mark_target(Cell cell) {
  for (Heading heading = 0; heading < heading_count; ++heading) {
    SavedByte& saved = under_target_[heading];
    bytes_[saved.index] = saved.value;
    const std::int64_t bit = layouts_[heading].bit_of(cell);
    const auto index = static_cast<std::size_t>(to_jump_points_ + (bit / 8));
    saved = {.index = index, .value = bytes_[index]};
    bytes_[index] |= static_cast<std::uint8_t>(1U << (bit % 8));
  }
}

}  // namespace waymark
