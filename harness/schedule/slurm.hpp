#pragma once

#include <string>
#include <vector>

#include "harness/schedule/job.hpp"

namespace waymark {

struct SlurmRequest {
  std::int64_t shards;
  std::int64_t jobs;
  /// For `sbatch`, as they are.
  std::vector<std::string> options;
};

/// Throws an `InputError` if the cluster allows no job array with that many shards.
void require_room_for_the_array(const SlurmRequest& request);

/// Submits a job array of the shards that lack work, and waits for it, until none does. An array
/// that an earlier call submitted for the folder is waited for first.
void run_on_slurm(const RunContext& context, const SlurmRequest& request);

}  // namespace waymark
