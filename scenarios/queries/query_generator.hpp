#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/options.hpp"
#include "algorithms/core/registry.hpp"
#include "algorithms/maps/map.hpp"
#include "scenarios/queries/task.hpp"
#include "scenarios/random.hpp"

namespace waymark {

/// A way to generate random queries on a map.
struct QueryGenerator {
  static constexpr std::string_view kind = "query generator";

  std::string name;
  std::string summary;
  std::vector<Option> options;
  bool needs_grid = false;
  /// The number of queries that `draw` will return, or a guess at it, for the progress bar.
  std::function<std::int64_t(const AnyMap&, const Options&)> expected_count;
  /// One of these two is set. `draw` is for tasks that are found by searching the map. It gives
  /// each its optimal cost, and the harness caches them. `draw_each` passes on exactly
  /// `expected_count` tasks.
  std::function<std::vector<Task>(const AnyMap&, const Options&, Random&, const OnProgress&)>
      draw{};
  std::function<void(const AnyMap&, const Options&, Random&, const OnTask&)> draw_each{};

  /// Throws `std::invalid_argument` if no query can be generated on the map.
  void require_suitable(const AnyMap& map) const;

  /// Generates the tasks, numbers them, and passes each to `on_task`. The map must be suitable.
  void for_each(const AnyMap& map, const Options& values, Random& random, const OnTask& on_task,
                const OnProgress& on_progress) const;

  /// Checks the map, and returns all tasks with their optimal costs.
  std::vector<Task> generate(const AnyMap& map, const Options& values, Random& random) const;
};

using QueryGenerators = Registry<QueryGenerator>;

}  // namespace waymark
