#pragma once

#include <string>
#include <vector>

#include "harness/schedule/job.hpp"

namespace waymark {

struct SlurmRequest {
  std::int64_t shards;
  std::int64_t jobs;
  /// Further options, which are passed to `sbatch` unchanged.
  std::vector<std::string> options;
};

/// Throws an `InputError` if the cluster allows no job array with that many shards.
void require_room_for_the_array(const SlurmRequest& request);

/// Submits a job array of the unfinished shards and waits for it, and repeats that until all have
/// finished. It first waits for any array that an earlier call submitted for the folder.
void run_on_slurm(const RunContext& context, const SlurmRequest& request);

}  // namespace waymark
