// Grids that are designed to be worst cases for a search.

#include <algorithm>
#include <utility>

#include "scenarios/generators/grid_canvas.hpp"

namespace waymark {
namespace {

Cell centre_of(const GridCanvas& canvas) { return {canvas.width / 2, canvas.height / 2}; }

// Blocks the cells from `from` to `to`, which share a row or a column.
void paint_wall(GridCanvas& canvas, Cell from, Cell to) {
  const Cell corner{std::max<std::int64_t>(std::min(from.x, to.x), 0),
                    std::max<std::int64_t>(std::min(from.y, to.y), 0)};
  canvas.paint(corner,
               {std::max(from.x, to.x) - corner.x + 1, std::max(from.y, to.y) - corner.y + 1},
               Terrain::blocked);
}

// Paints three sides of a box about the centre, leaving the left side open.
void paint_cup(GridCanvas& canvas, Cell reach) {
  const auto [x, y] = centre_of(canvas);
  paint_wall(canvas, {x - reach.x, y - reach.y}, {x + reach.x, y - reach.y});
  paint_wall(canvas, {x + reach.x, y - reach.y}, {x + reach.x, y + reach.y});
  paint_wall(canvas, {x + reach.x, y + reach.y}, {x - reach.x, y + reach.y});
}

void paint_enclosure(GridCanvas& canvas, const Options& options, Random& /*random*/) {
  const auto [x, y] = centre_of(canvas);
  const std::int64_t radius = options.integer("radius");
  paint_cup(canvas, {radius, radius});
  paint_wall(canvas, {x - radius, y - radius}, {x - radius, y + radius});
}

void paint_trap(GridCanvas& canvas, const Options& options, Random& /*random*/) {
  // The edges stay free, so that there is a way round.
  const auto reach = [size = options.real("size")](std::int64_t side) {
    return static_cast<std::int64_t>(size * static_cast<double>(side - 4) / 2);
  };
  if (std::min(canvas.width, canvas.height) < 4) return;
  paint_cup(canvas, {reach(canvas.width), reach(canvas.height)});
}

// The wall turns right each time that it comes within a corridor of the edge or of itself.
void paint_spiral(GridCanvas& canvas, const Options& options, Random& /*random*/) {
  const std::int64_t pitch = options.integer("corridor_width") + 1;
  Cell end{-1, pitch - 1};
  Cell heading{1, 0};
  std::int64_t length = canvas.width + 1 - pitch;
  for (std::int64_t next_length = canvas.height + 1 - (2 * pitch);
       length > 0 && next_length > -pitch;) {
    const Cell start =
        std::exchange(end, {end.x + (heading.x * length), end.y + (heading.y * length)});
    paint_wall(canvas, start, end);
    heading = {-heading.y, heading.x};
    length = std::exchange(next_length, length - pitch);
  }
  canvas.paint(centre_of(canvas), {1, 1}, Terrain::land);
}

const MapGenerators::Entry enclosure_entry(
    grid_generator("enclosure", "An open grid whose centre cell is walled in",
                   {{.name = "radius",
                     .domain = IntegerRange{1, 10'000},
                     .default_value = "1",
                     .help = "from the centre to the wall, in cells"}},
                   paint_enclosure));

const MapGenerators::Entry spiral_entry(
    grid_generator("spiral", "One corridor that winds from the top left cell to the centre",
                   {{.name = "corridor_width",
                     .domain = IntegerRange{1, 1000},
                     .default_value = "1",
                     .help = "in cells"}},
                   paint_spiral));

const MapGenerators::Entry trap_entry(
    grid_generator("trap", "A cup that opens to the left, and catches a search that heads right",
                   {{.name = "size",
                     .domain = RealRange{0, 1},
                     .default_value = "0.8",
                     .help = "the cup's share of the width and of the height"}},
                   paint_trap));

}  // namespace
}  // namespace waymark
