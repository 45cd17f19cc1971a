#pragma once

#include <cstdint>
#include <filesystem>
#include <ostream>
#include <span>
#include <string_view>
#include <vector>

#include "algorithms/maps/grid.hpp"
#include "scenarios/queries/task.hpp"

// The MovingAI format `.scen`.

namespace waymark {

/// The rows of a scenario file that name one map.
struct ScenarioPart {
  struct Row {
    std::int64_t line;
    std::int64_t position;
    std::int64_t bucket;
    Cell map_size;
    Cell start;
    Cell goal;
    PublishedLength length;
  };

  std::filesystem::path file;
  /// The map's path as the first row gives it, which is often a path on its author's machine.
  std::filesystem::path map_path;
  std::vector<Row> rows;

  /// Finds the map by its path from the scenario, or beside the scenario.
  [[nodiscard]] std::filesystem::path locate_map() const;

  [[nodiscard]] std::vector<Task> tasks_on(const Grid& grid) const;
};

/// Returns a part for each map that the file names, in order of first use.
std::vector<ScenarioPart> read_scenario(const std::filesystem::path& file);

/// Writes a `.scen` file. The tasks must have their optimal costs.
void write_scenario(std::ostream& out, std::string_view map_name, const Grid& grid,
                    std::span<const Task> tasks);

}  // namespace waymark
