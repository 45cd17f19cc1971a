#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// What Waymark asks of Slurm besides submitting. `clusters` is as for Slurm's option of that name,
// and empty for the local cluster.

namespace waymark {

/// The clusters to which `sbatch` would submit with these options, in this environment.
std::string clusters_of(const std::vector<std::string>& sbatch_options);

struct QueuedTask {
  /// Slurm's state for the task and its reason, such as "PENDING" and "PartitionTimeLimit".
  std::string state;
  std::string reason;
};

/// This user's array tasks with that job name that have not ended. Throws `std::runtime_error` if
/// Slurm cannot be asked.
std::vector<QueuedTask> queued_tasks(const std::string& job_name, const std::string& clusters);

/// The most tasks that a job array may have if they are numbered from 1.
struct ArrayLimit {
  std::int64_t tasks;
  /// The line of the cluster's configuration that says so, as in "MaxArraySize = 1001".
  std::string setting;
};

/// The greatest limit among the clusters. There is none if any of them does not report its limit.
std::optional<ArrayLimit> array_limit(const std::string& clusters);

}  // namespace waymark
