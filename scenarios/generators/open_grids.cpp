#include "scenarios/generators/grid_canvas.hpp"

namespace waymark {
namespace {

// Each cell uses exactly one random number, so that in a sweep over the density each map has all
// the obstacles of the sparser ones.
void scatter_obstacles(GridCanvas& canvas, const Options& options, Random& random) {
  const double density = options.real("density");
  for (Terrain& cell : canvas.cells) {
    cell = random.chance(density) ? Terrain::blocked : Terrain::land;
  }
}

const MapGenerators::Entry empty_entry(grid_generator("empty", "A grid without obstacles", {},
                                                      [](GridCanvas&, const Options&, Random&) {}));

const MapGenerators::Entry random_entry(
    grid_generator("random", "A grid whose cells are blocked independently",
                   {{.name = "density",
                     .domain = RealRange{0, 1},
                     .default_value = "0.2",
                     .help = "the chance that a cell is blocked"}},
                   scatter_obstacles));

}  // namespace
}  // namespace waymark
