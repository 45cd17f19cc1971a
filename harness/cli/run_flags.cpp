#include "harness/cli/run_flags.hpp"

#include <cmath>

#include "algorithms/support/words.hpp"
#include "harness/config/read_experiment.hpp"

namespace waymark {
namespace {

constexpr std::int64_t most_shards = 10'000;

std::vector<Option> placement_counts() {
  return {{.name = "jobs",
           .domain = IntegerRange{1, 1024},
           .default_value = "1",
           .help = "how many cores to use; by default 1, for clean timing"},
          {.name = "shards",
           .domain = IntegerRange{1, most_shards},
           .default_value = "16",
           .help = "with --slurm, the size of the job array; by default 16"}};
}

Shard shard_in(const std::string& text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const Shard shard{.number = to_integer(text.substr(0, slash)).value_or(0),
                    .count = to_integer(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
  if (shard.number < 1 || shard.number > shard.count || shard.count > most_shards) {
    throw InputError(fmt::format("--shard must be I/N, with I from 1 to N and N up to {}, not {}",
                                 most_shards, quote(text)));
  }
  return shard;
}

// An amount with one of Waymark's units is converted. Any other is for Slurm to read.
std::string for_slurm(const std::string& text, std::optional<std::int64_t> amount, double unit,
                      const char* suffix) {
  return amount ? fmt::format("{:.0f}{}", std::ceil(static_cast<double>(*amount) / unit), suffix)
                : text;
}

std::vector<std::string> sbatch_options(const CommandLine& line) {
  std::vector<std::string> options;
  if (line.has("partition")) options.push_back("--partition=" + line.flags.at("partition"));
  if (const std::string time = line.value_or("time", ""); !time.empty())
    options.push_back("--time=" + for_slurm(time, to_nanoseconds(time), 60e9, ""));
  if (const std::string memory = line.value_or("memory", ""); !memory.empty())
    options.push_back("--mem=" + for_slurm(memory, to_bytes(memory), 0x1p20, "M"));
  if (line.has("sbatch")) {
    for (const std::string& option : line.repeated.at("sbatch"))
      options.push_back(option.starts_with('-') ? option : "--" + option);
  }
  return options;
}

}  // namespace

std::vector<Flag> Placement::flags() {
  const std::vector<Option> counts = placement_counts();
  return {{"jobs", "N", counts[0].help},
          {"shard", "I/N", "do only the I-th of N shares, from 1; 'waymark merge' joins them"},
          {"slurm", "", "run as a Slurm job array, wait for it, and merge"},
          {"shards", "N", counts[1].help},
          {"partition", "NAME", "with --slurm, the partition"},
          {"time", "LIMIT", "with --slurm, for each task, as in 2h or 02:00:00"},
          {"memory", "SIZE", "with --slurm, for each task, as in 8GiB or 8G"},
          {"sbatch", "OPTION",
           "with --slurm, any other option, as in account=lab; may be given many times",
           /*repeats=*/true}};
}

Placement Placement::of(CommandLine& line) {
  for (const char* flag : {"shards", "partition", "time", "memory", "sbatch"}) {
    if (line.has(flag) && !line.has("slurm"))
      throw InputError(fmt::format("--{} needs --slurm", flag));
  }
  for (const char* flag : {"slurm", "overwrite"}) {
    if (line.has(flag) && line.has("shard")) {
      throw InputError(
          fmt::format("--shard cannot go with --{}, which is for the whole experiment", flag));
    }
  }
  const Options counts = line.take(placement_counts());
  Placement placement{.jobs = counts.integer("jobs"), .shard = {}, .slurm = {}};
  if (line.has("shard")) placement.shard = shard_in(line.flags.at("shard"));
  if (line.has("slurm")) {
    placement.slurm = {.shards = counts.integer("shards"),
                       .jobs = placement.jobs,
                       .options = sbatch_options(line)};
  }
  return placement;
}

FolderLock::Role Placement::role() const {
  if (slurm) return FolderLock::Role::submitter();
  return shard ? FolderLock::Role::shard(shard->number) : FolderLock::Role{};
}

}  // namespace waymark
