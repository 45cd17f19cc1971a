#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace waymark {

/// A cursor on one cell of `StopBits`, which scans ahead 64 bits at a time. It keeps a mask for its
/// position in the word, so that a step need not shift the word that it loads.
class Scanner {
 public:
  /// The cell is bit number `bit` of the byte at `walls`. The matching byte in the bitmap of jump
  /// points lies `to_jump_points` bytes further on.
  Scanner(const std::uint8_t* walls, std::ptrdiff_t to_jump_points, std::int64_t bit)
      : bytes_(walls),
        to_jump_points_(to_jump_points),
        walls_(word_at(walls)),
        ahead_(std::uint64_t{2} << bit) {}

  /// A jump point that a scan has found, `moves` cells ahead of the scanner.
  struct JumpPoint {
    std::int64_t moves;
    const std::uint8_t* walls;
    /// The jump point's bit number in the word at `walls`. It is never 0, so the cell before the
    /// jump point is in that word too.
    int bit;

    /// Returns 1 if a wall has just ended beside the jump point, in the line that is `line_step`
    /// bytes away, and otherwise 0.
    [[nodiscard]] unsigned wall_ends(std::ptrdiff_t line_step) const {
      const std::uint64_t beside = word_at(walls + line_step);
      return (((beside << 1) & ~beside) >> bit) & 1U;
    }
  };

  /// Returns a value other than 0 if the next cell is blocked.
  [[nodiscard]] std::uint64_t wall_ahead() const { return walls_ & ahead_; }

  /// Moves on to the next cell, which must be free. `scan` must have been called since the last
  /// step ahead.
  void step_ahead() { ahead_ <<= 1; }

  void step_aside(std::ptrdiff_t line_step) {
    bytes_ += line_step;
    walls_ = word_at(bytes_);
  }

  /// Calls `on_jump_point` with the first jump point ahead, unless a wall comes before it.
  void scan(auto on_jump_point) {
    const std::uint8_t* word = bytes_;
    std::uint64_t in_reach = before_a_wall(word, walls_, ahead_);
    const bool sees_no_wall = walls_ < ahead_;
    if (sees_no_wall) [[unlikely]] {
      // Each word starts with the last byte of the one before, and its first new cell is bit 8.
      constexpr std::uint64_t first_new = 1 << 8;
      for (std::uint64_t walls = 0; walls < first_new && in_reach == 0;) {
        word += sizeof walls - 1;
        walls = word_at(word);
        in_reach = before_a_wall(word, walls, first_new);
      }
      catch_up();
    }
    if (in_reach != 0) [[unlikely]] {
      const int bit = std::countr_zero(in_reach);
      on_jump_point(JumpPoint{.moves = (8 * (word - bytes_)) + bit + 1 - std::countr_zero(ahead_),
                              .walls = word,
                              .bit = bit});
    }
  }

 private:
  static std::uint64_t word_at(const std::uint8_t* bytes) {
    static_assert(std::endian::native == std::endian::little);
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
  }

  // Returns the bits of the jump points from `first` up to the next wall. The subtraction sets
  // exactly those cells' bits, and any others that it leaves set are walls, which are never jump
  // points.
  [[nodiscard]] std::uint64_t before_a_wall(const std::uint8_t* word, std::uint64_t walls,
                                            std::uint64_t first) const {
    return (walls - first) & word_at(word + to_jump_points_);
  }

  // Advances the word until the cell is in its first byte, so that the mask never runs off its end.
  void catch_up() {
    const int passed_bytes = (std::countr_zero(ahead_) - 1) / 8;
    bytes_ += passed_bytes;
    ahead_ >>= 8 * passed_bytes;
    walls_ = word_at(bytes_);
  }

  const std::uint8_t* bytes_;
  std::ptrdiff_t to_jump_points_;
  std::uint64_t walls_;
  /// The next cell's bit in `walls_`.
  std::uint64_t ahead_;
};

}  // namespace waymark
