#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "algorithms/jps/heading.hpp"
#include "algorithms/jps/scanner.hpp"
#include "algorithms/maps/grid.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// Bitmaps of the cells at which a straight scan stops: walls, and jump points. Each heading has
/// its own pair, rotated so that a scan runs towards higher bits, and so one piece of code serves
/// all four headings.
class StopBits {
 public:
  /// How a heading's bitmaps number the cells.
  struct Layout {
    std::int64_t origin;
    std::int64_t per_column;
    std::int64_t per_row;
    /// The distance in bytes from a line of cells to the line on its right.
    std::ptrdiff_t line_bytes;

    [[nodiscard]] std::int64_t bit_of(Cell cell) const {
      return origin + (cell.x * per_column) + (cell.y * per_row);
    }
  };

  explicit StopBits(const Grid& grid);

  [[nodiscard]] const Layout& layout(Heading heading) const { return layouts_[heading]; }

  [[nodiscard]] Scanner scanner_at(Cell cell, const Layout& layout) const {
    const std::int64_t bit = layout.bit_of(cell);
    return {bytes_.data() + (bit >> 3), to_jump_points_, bit & 7};
  }

  /// Marks the target, a free cell, as a jump point in every heading, and unmarks the previous
  /// target.
  void mark_target(Cell cell);

 private:
  struct SavedByte {
    std::size_t index;
    std::uint8_t value;
  };

  std::array<Layout, heading_count> layouts_{};
  /// The walls of each heading, and then the jump points in the same order.
  HugeVector<std::uint8_t> bytes_;
  std::ptrdiff_t to_jump_points_ = 0;
  std::array<SavedByte, heading_count> under_target_{};
};

}  // namespace waymark
