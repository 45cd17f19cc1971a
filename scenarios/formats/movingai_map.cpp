#include "scenarios/formats/movingai_map.hpp"

#include <fmt/ostream.h>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"
#include "scenarios/formats/movingai_scenario.hpp"
#include "scenarios/formats/values.hpp"

namespace waymark {

Grid read_map(const std::filesystem::path& file, const GridRules& rules) {
  LineReader lines(file);
  std::int64_t width = 0;
  std::int64_t height = 0;
  while (lines.next() && !lines.starts_with("map")) {
    if (lines.starts_with("type")) continue;
    if (!lines.starts_with("height") && !lines.starts_with("width")) {
      lines.location().fail("expected 'type', 'height', 'width' or 'map', found {}",
                            quote(lines.words()[0]));
    }
    const bool is_height = lines.starts_with("height");
    lines.expect(is_height ? "height N" : "width N");
    (is_height ? height : width) = lines.integer(1, lines.words()[0], 1, max_side);
  }
  if (width == 0 || height == 0) lines.location().fail("the header lacks the height or the width");
  if (width * height > max_nodes) {
    lines.location().fail("a map may have at most {} cells", max_nodes);
  }
  lines.require_room(height, width, "rows");

  std::vector<Terrain> terrain;
  for (std::int64_t row = 0; row < height; ++row) {
    if (!lines.next()) {
      lines.location().fail("the file is truncated: it has {} of {} rows", row, height);
    }
    lines.location().blame(
        [&] { append_row(lines.text(0, lines.words().size() - 1), width, terrain); });
  }
  if (lines.next()) lines.location().fail("the map has more rows than its height, {}", height);
  return {width, height, terrain, rules};
}

void write_map(std::ostream& out, const Grid& grid) {
  constexpr std::string_view letters = "@.W";
  fmt::print(out, "type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    std::string row;
    for (std::int64_t x = 0; x < grid.width(); ++x) {
      row += letters[static_cast<std::size_t>(grid.terrain(grid.node_of({x, y})))];
    }
    out << row << '\n';
  }
}

namespace {

void write_grid(std::ostream& out, const AnyMap& map, std::span<const Task> /*tasks*/,
                const std::string& /*stem*/) {
  write_map(out, std::get<Grid>(map));
}

void write_its_queries(std::ostream& out, const AnyMap& map, std::span<const Task> tasks,
                       const std::string& stem) {
  write_scenario(out, stem + ".map", std::get<Grid>(map), tasks);
}

const MapFormats::Entry movingai_entry({
    .name = "movingai",
    .summary = "A grid in the format of the MovingAI benchmarks",
    .endings = {".map"},
    .holds_grids = true,
    .read = [](const MapFile& file) { return read_map(file.path, file.rules); },
    .outputs = {{".map", write_grid}, {".map.scen", write_its_queries}},
});

}  // namespace
}  // namespace waymark
