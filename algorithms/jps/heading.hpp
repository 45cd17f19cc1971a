#pragma once

#include <array>
#include <cstddef>

#include "algorithms/maps/grid.hpp"

namespace waymark {

/// A straight direction on a grid, as a number of right turns from east.
using Heading = std::size_t;

inline constexpr std::size_t heading_count = 4;
inline constexpr std::array<Cell, heading_count> heading_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Heading turned(Heading heading, std::size_t right_turns) {
  return (heading + right_turns) % heading_count;
}

}  // namespace waymark
