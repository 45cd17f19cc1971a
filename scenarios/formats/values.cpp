#include "scenarios/formats/values.hpp"

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/networks/node_names.hpp"

namespace waymark {
namespace {

std::optional<Terrain> terrain_of(char letter) {
  switch (letter) {
    case '.':
    case 'G':
    case 'g':
    case 'S':
    case 's':
      return Terrain::land;
    case '@':
    case 'O':
    case 'o':
    case 'T':
    case 't':
      return Terrain::blocked;
    case 'W':
    case 'w':
      return Terrain::water;
    default:
      return std::nullopt;
  }
}

}  // namespace

void append_row(std::string_view letters, std::int64_t width, std::vector<Terrain>& terrain) {
  for (std::size_t column = 0; column < letters.size(); ++column) {
    const auto cell = terrain_of(letters[column]);
    if (!cell) {
      reject("unknown terrain {} at x = {} (passable: . G S; blocked: @ O T; water: W)",
             quote(letters.substr(column, 1)), column);
    }
    terrain.push_back(*cell);
  }
  if (std::ssize(letters) != width) {
    reject("this row has {} cells, but the map is {} wide", letters.size(), width);
  }
}

Node existing_node(const Graph& graph, NodeId id) {
  return existing_node(graph, std::to_string(id));
}

Node existing_node(const Grid& grid, Cell cell) {
  if (!grid.contains(cell)) {
    reject("the cell [{}, {}] does not exist; the map is {} wide and {} high", cell.x, cell.y,
           grid.width(), grid.height());
  }
  return grid.node_of(cell);
}

}  // namespace waymark
