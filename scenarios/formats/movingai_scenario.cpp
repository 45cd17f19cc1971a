#include "scenarios/formats/movingai_scenario.hpp"

#include <fmt/ostream.h>

#include <algorithm>
#include <limits>
#include <map>
#include <memory>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"
#include "scenarios/formats/values.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

// A row is a bucket, a map's path, which may hold spaces, and then this many numbers.
constexpr std::size_t trailing_numbers = 7;

LineReader open_scenario(const fs::path& file) {
  LineReader lines(file);
  if (!lines.next() || !lines.starts_with("version")) {
    lines.location().fail("a MovingAI scenario must start with 'version 1'");
  }
  lines.expect("version 1");
  if (lines.real(1, "the version") != 1) {
    lines.location().fail("only scenarios of version 1 can be read, not {}", lines.words()[1]);
  }
  return lines;
}

fs::path map_path_in(const LineReader& row) {
  if (row.words().size() < trailing_numbers + 2) {
    row.expect("bucket map width height start-x start-y goal-x goal-y length");
  }
  std::string path(row.text(1, row.words().size() - trailing_numbers - 1));
  std::ranges::replace(path, '\\', '/');
  return path;
}

// Returns the place value of a length's last printed digit. Published files print 2 or 8 decimals,
// or 6 significant digits without trailing zeros.
double last_digit_of(std::string_view printed, double length) {
  const std::size_t point = printed.find('.');
  if (point == std::string_view::npos || printed.find_first_of("eE") != std::string_view::npos) {
    return std::max(0.01, length * 1e-5);
  }
  double digit = 1;
  for (std::size_t place = point + 1; place < printed.size(); ++place) digit /= 10;
  return digit;
}

ScenarioPart::Row row_in(const LineReader& line, std::int64_t position) {
  const std::size_t first = line.words().size() - trailing_numbers;
  const auto cell = [&](std::size_t offset, std::string_view x, std::string_view y) {
    return Cell{.x = line.integer(first + offset, x, 0, max_nodes),
                .y = line.integer(first + offset + 1, y, 0, max_nodes)};
  };
  const double length = line.real(first + 6, "the length");
  // Some lengths were computed with a single-precision square root of 2.
  const double tolerance =
      (last_digit_of(line.words().back(), length) / 2) + 1e-6 + (2e-8 * length);
  if (length < 0) line.location().fail("the length is negative");
  return {.line = line.location().line,
          .position = position,
          .bucket = line.integer(0, "the bucket", 0, std::numeric_limits<std::int64_t>::max()),
          .map_size = cell(0, "the width", "the height"),
          .start = cell(2, "x", "y"),
          .goal = cell(4, "x", "y"),
          .length = {.length = length, .tolerance = tolerance}};
}

}  // namespace

std::vector<ScenarioPart> read_scenario(const fs::path& file) {
  std::vector<ScenarioPart> parts;
  std::map<std::string, std::size_t> part_by_name;
  LineReader lines = open_scenario(file);
  for (std::int64_t position = 0; lines.next(); ++position) {
    if (position == max_tasks) {
      lines.location().fail("a scenario may have at most {} queries", max_tasks);
    }
    const fs::path map_path = map_path_in(lines);
    const auto [part, is_new] = part_by_name.try_emplace(map_path.filename(), parts.size());
    if (is_new) parts.push_back({.file = file, .map_path = map_path, .rows = {}});
    parts[part->second].rows.push_back(row_in(lines, position));
  }
  if (parts.empty()) lines.location().fail("the scenario has no queries");
  return parts;
}

fs::path ScenarioPart::locate_map() const {
  for (const fs::path& path : {map_path, map_path.filename()}) {
    for (const char* suffix : {"", ".gz"}) {
      fs::path candidate = (file.parent_path() / path) += suffix;
      if (std::error_code ignored; fs::is_regular_file(candidate, ignored)) return candidate;
    }
  }
  Location{file, rows[0].line}.fail(
      "the map {} is not beside this scenario; put it there, or give 'map: {{file: ...}}'",
      quote(map_path.filename().string()));
}

std::vector<Task> ScenarioPart::tasks_on(const Grid& grid) const {
  std::vector<Task> tasks;
  Location place{file};
  for (const Row& row : rows) {
    place.line = row.line;
    if (row.map_size != Cell{.x = grid.width(), .y = grid.height()}) {
      place.fail("this row is for a map {} wide and {} high, but the map is {} by {}",
                 row.map_size.x, row.map_size.y, grid.width(), grid.height());
    }
    const auto node = [&](Cell cell) {
      return place.blame([&] { return existing_node(grid, cell); });
    };
    // Published lengths hold only under the standard rules.
    PublishedLength length = row.length;
    length.applies = grid.rules() == GridRules{};
    length.means_no_path = length.length == 0 && node(row.start) != node(row.goal);
    tasks.push_back({.query = {.source = node(row.start), .target = node(row.goal)},
                     .position = row.position,
                     .bucket = row.bucket,
                     .published = length});
  }
  return tasks;
}

void write_scenario(std::ostream& out, std::string_view map_name, const Grid& grid,
                    std::span<const Task> tasks) {
  out << "version 1\n";
  for (const Task& task : tasks) {
    const Cell start = grid.cell_of(task.query.source);
    const Cell goal = grid.cell_of(task.query.target);
    const Cost cost = task.optimal_cost.value_or(0);
    fmt::print(out, "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n",
               task.bucket.value_or(cost / (standard_bucket_width * grid.unit())), map_name,
               grid.width(), grid.height(), start.x, start.y, goal.x, goal.y,
               static_cast<double>(cost) / static_cast<double>(grid.unit()));
  }
}

namespace {

// A file that names one map is read again when its turn comes, so that a glob of many files is
// never held in memory.
std::vector<QueryFilePart> parts_of_scenario(const fs::path& file, const Options& /*options*/) {
  std::vector<ScenarioPart> all = read_scenario(file);
  std::vector<QueryFilePart> parts;
  for (ScenarioPart& part : all) {
    if (all.size() == 1) part.rows = std::vector{part.rows[0]};
    const auto kept = std::make_shared<const ScenarioPart>(std::move(part));
    const auto for_each_task = [kept, is_whole = all.size() > 1](const AnyMap& map,
                                                                 const OnTask& on_task) {
      const Grid& grid = std::get<Grid>(map);
      pass_on(is_whole ? kept->tasks_on(grid) : read_scenario(kept->file)[0].tasks_on(grid),
              on_task);
    };
    parts.push_back({.map_name = kept->map_path,
                     .locate_map = [kept] { return kept->locate_map(); },
                     .for_each_task = for_each_task});
  }
  return parts;
}

const QueryFormats::Entry scen_entry({
    .name = "scen",
    .summary = "A scenario of the MovingAI benchmarks, which names its maps and has their lengths",
    .endings = {".scen"},
    .map_type = Grid::traits.name,
    .map_format = "movingai",
    .read = parts_of_scenario,
});

}  // namespace
}  // namespace waymark
