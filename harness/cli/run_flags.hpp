#pragma once

#include <optional>
#include <vector>

#include "harness/cli/command_line.hpp"
#include "harness/schedule/slurm.hpp"

namespace waymark {

/// Where `waymark run` does its work: on local cores, as one shard, or on Slurm.
struct Placement {
  std::int64_t jobs = 1;
  std::optional<Shard> shard;
  std::optional<SlurmRequest> slurm;

  static std::vector<Flag> flags();
  static Placement of(CommandLine& line);

  [[nodiscard]] FolderLock::Role role() const;
};

}  // namespace waymark
