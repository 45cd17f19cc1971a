#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/experiment/experiment.hpp"

namespace waymark {

/// A workload that has been loaded once, and found sound.
struct Step {
  const SweepPoint* point;
  const Workload* workload;
  /// One for each contender.
  std::vector<Prospect> prospects;
  std::int64_t expected_queries;
  /// Its rough share of the run's time, in any unit.
  double effort;
  /// The same for all steps on one map.
  std::string map_sketch;
  bool is_last_on_its_map = false;
  std::vector<PictureRequest> pictures{};
};

/// What a run will do, in order. It points into its experiment.
struct Plan {
  std::vector<Step> steps;
  /// What the user should know beforehand: skipped algorithms, weak heuristics.
  std::vector<std::string> notes;
  /// Kept from checking, so that an experiment on one large map loads it once.
  std::optional<AnyMap> first_map;
};

/// Loads every input, so that an `InputError` comes before anything runs.
Plan make_plan(const Experiment& experiment, const OnProgress& on_progress);

}  // namespace waymark
