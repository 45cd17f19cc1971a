#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/model/experiment.hpp"
#include "harness/run/assessment.hpp"
#include "scenarios/random.hpp"

namespace waymark {

/// A workload that has been loaded once, and found sound.
struct PlannedMap {
  const Setting* setting;
  const Workload* workload;
  /// An assessment for each algorithm. Consecutive maps with equal assessments share one list.
  std::shared_ptr<const Assessments> assessments;
  std::int64_t expected_queries;
  std::size_t nodes;
  /// The map's hash. It is not a string, because thousands of them would fragment the heap, which
  /// each worker walks to count its memory.
  std::array<char, 64> digest{};
  /// How many planned maps and pictures have the same digest, and so use the same prepared tables.
  std::size_t uses_of_its_tables = 0;
  std::vector<PictureRequest> pictures{};

  [[nodiscard]] std::string map_digest() const { return {digest.begin(), digest.end()}; }
  [[nodiscard]] const Applicability& applicability(std::size_t config_index) const {
    return (*assessments)[config_index].applicability;
  }
  [[nodiscard]] std::vector<std::size_t> suited_configs() const;

  /// A random stream for measuring the group of this map's tasks that starts with `first`.
  [[nodiscard]] Random random_for(std::string_view purpose, const Task& first) const;
};

/// A range of a planned map's queries, for some algorithms. It may reach beyond the last query.
struct QueryRange {
  static constexpr std::int64_t open_end = std::numeric_limits<std::int64_t>::max();

  /// The index of its map in `Plan::maps`.
  std::size_t map_index;
  std::int64_t first = 0;
  std::int64_t end = open_end;
  std::vector<std::size_t> configs{};

  bool operator==(const QueryRange&) const = default;
};

/// What a run will do, in order. It points into its experiment.
struct Plan {
  std::vector<PlannedMap> maps;
  /// What the user should know beforehand: skipped algorithms, weak heuristics.
  std::vector<std::string> warnings;
  /// The map that was loaded last, with its index, so that an experiment on one large map loads it
  /// once.
  std::optional<std::pair<std::size_t, AnyMap>> held_map;

  /// Returns a planned map's map, and loads it unless it is `held_map`.
  AnyMap map_of(std::size_t map_index);

  /// Estimates the number of queries in a range. The estimate is at least 1.
  [[nodiscard]] std::int64_t expected_queries(const QueryRange& range) const;
};

/// Loads every input, so that an `InputError` comes before anything runs.
Plan make_plan(const Experiment& experiment, const OnProgress& on_progress,
               Assess assess = assess_guarded);

}  // namespace waymark
