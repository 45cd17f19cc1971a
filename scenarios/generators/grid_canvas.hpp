#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "scenarios/generators/map_generator.hpp"

namespace waymark {

/// The cells that a grid generator paints. All are free at first.
struct GridCanvas {
  std::int64_t width;
  std::int64_t height;
  std::vector<Terrain> cells;

  /// Paints the part of a rectangle that lies on the canvas.
  void paint(Cell corner, Cell size, Terrain terrain);
};

/// Makes the descriptor of a grid generator, and adds the options `width` and `height` to it.
MapGenerator grid_generator(std::string name, std::string summary, std::vector<Option> options,
                            std::function<void(GridCanvas&, const Options&, Random&)> paint);

}  // namespace waymark
