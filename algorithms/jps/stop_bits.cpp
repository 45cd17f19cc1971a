#include "algorithms/jps/stop_bits.hpp"

#include <algorithm>
#include <bit>

namespace waymark {
namespace {

/// One heading's copy of the grid. Its sides are whole numbers of tiles, which are 8 cells square.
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

// A bit for each byte that is 0. All are under 128. The product gathers the bits in its top byte.
std::uint8_t zero_bytes(std::uint64_t bytes) {
  constexpr std::uint64_t high_bits = 0x8080'8080'8080'8080;
  return static_cast<std::uint8_t>((((high_bits - bytes) & high_bits) * 0x0002'0408'1020'4081) >>
                                   56);
}

// A tile's width of wall stays before each row, and a line of it above the first.
void draw_walls(const Grid& grid, Sheet own_counters, std::uint8_t* walls) {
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
    std::uint8_t* const row = walls + own_counters.line_start(y + 1) + 1;
    for (std::int64_t tile = 0; tile < whole_tiles; ++tile) row[tile] = wall_bits(tile, y, 8);
    row[whole_tiles] = wall_bits(whole_tiles, y, static_cast<std::size_t>(grid.width() % 8));
  }
}

// Swaps the off-diagonal quarters of each square of 2, then of 4, then of 8.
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

// The next heading's lines are this one's columns, last first.
void turn_into_next(Sheet own_counters, std::uint8_t* walls) {
  const Sheet next = own_counters.next();
  for (std::int64_t across = 0; across < own_counters.tiles_across; ++across) {
    for (std::int64_t along = 0; along < own_counters.tiles_along; ++along) {
      std::uint64_t tile = 0;
      for (std::int64_t line = 0; line < 8; ++line) {
        tile |= std::uint64_t{walls[own_counters.line_start((8 * across) + line) + along]}
                << (8 * line);
      }
      tile = transposed_tile(tile);
      const std::int64_t last_line = (8 * (own_counters.tiles_along - along)) - 1;
      for (std::int64_t line = 0; line < 8; ++line) {
        walls[next.line_start(last_line - line) + across] =
            static_cast<std::uint8_t>(tile >> (8 * line));
      }
    }
  }
}

// A jump point is a free cell beside which a wall has just ended.
void draw_jump_points(Sheet own_counters, const std::uint8_t* walls, std::uint8_t* jump_points) {
  const auto wall_ends = [&](std::int64_t byte) {
    return ((walls[byte] << 1) | (walls[byte - 1] >> 7)) & ~walls[byte];
  };
  for (std::int64_t byte = own_counters.start; byte < own_counters.start + own_counters.size();
       ++byte) {
    jump_points[byte] =
        static_cast<std::uint8_t>(~walls[byte] & (wall_ends(byte - own_counters.tiles_along) |
                                                  wall_ends(byte + own_counters.tiles_along)));
  }
}

}  // namespace

StopBits::StopBits(const Grid& grid) {
  Sheet own_counters{.start = 0,
                     .tiles_along = (grid.width() / 8) + 2,
                     .tiles_across = ((grid.height() + 1) / 8) + 1};
  // Room to read a word from the line before the first own_counters, or after the last.
  const std::int64_t margin = std::max(own_counters.tiles_along, own_counters.tiles_across) + 8;
  own_counters.start = margin;
  to_jump_points_ = (std::int64_t{heading_count} * own_counters.size()) + (2 * margin);
  bytes_.assign(static_cast<std::size_t>(2 * to_jump_points_), 0xFF);
  std::uint8_t* const walls = bytes_.data();
  std::fill_n(walls + to_jump_points_, to_jump_points_, 0);

  draw_walls(grid, own_counters, walls);
  // Where the grid's top left cell is on the own_counters.
  Cell corner{.x = 8, .y = 1};
  for (Heading heading = 0; heading < heading_count;
       ++heading, own_counters = own_counters.next()) {
    if (heading + 1 < heading_count) turn_into_next(own_counters, walls);
    draw_jump_points(own_counters, walls, walls + to_jump_points_);
    const Cell ahead = heading_steps[heading];
    const Cell right = heading_steps[turned(heading, 1)];
    const std::int64_t line_bits = 8 * own_counters.tiles_along;
    layouts_[heading] = {.origin = (8 * own_counters.line_start(corner.y)) + corner.x,
                         .per_column = ahead.x + (right.x * line_bits),
                         .per_row = ahead.y + (right.y * line_bits),
                         .line_bytes = own_counters.tiles_along};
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
