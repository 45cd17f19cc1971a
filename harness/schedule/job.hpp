#pragma once

#include <functional>

#include "harness/results/result_folder.hpp"
#include "harness/schedule/pieces.hpp"

namespace waymark {

/// What all the work of one command shares.
struct RunContext {
  const Experiment* experiment;
  Plan* plan;
  const ResultFolder* folder;
  Shard shard;
  /// Is told of an algorithm's first row in a batch that is wrong, or that did not finish.
  std::function<void(const PlannedMap&, std::size_t config, const QueryFacts&, const Row&)>
      on_failure;
};

/// Is told the effort that is done so far, and the step in hand.
using OnJobProgress = std::function<void(double effort, std::size_t map_index)>;

/// Measures a piece of work, and saves it in the journal as it goes. Returns how many rows were
/// wrong or crashed.
std::int64_t run_job(const RunContext& context, const Work& work, const OnJobProgress& on_progress);

}  // namespace waymark
