#pragma once

#include <functional>

#include "harness/results/result_folder.hpp"
#include "harness/schedule/pieces.hpp"

namespace waymark {

/// What all jobs of one command share.
struct RunContext {
  const Experiment* experiment;
  Plan* plan;
  const ResultFolder* folder;
  Shard shard;
  /// This is called with each algorithm's first row in a batch that is wrong, crashed or over a
  /// limit.
  std::function<void(const PlannedMap&, std::size_t config_index, const QueryFacts&, const Row&)>
      on_failure;
};

/// A callback that gets the effort done so far, as in `effort_of`, and the index of the current
/// map.
using OnJobProgress = std::function<void(double effort, std::size_t map_index)>;

/// Measures a piece of work, and saves it in the journal as it goes. Returns how many rows were
/// wrong or crashed.
std::int64_t run_job(const RunContext& context, const Work& work, const OnJobProgress& on_progress);

}  // namespace waymark
