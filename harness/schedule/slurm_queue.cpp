#include "harness/schedule/slurm_queue.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <boost/algorithm/string/trim.hpp>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include "harness/system/processes.hpp"

namespace waymark {
namespace {

std::vector<std::string> slurm_command(const char* program, const std::string& clusters) {
  std::vector<std::string> words{"env", "--unset=SLURM_CLUSTERS"};
  // These variables would make `squeue` hide jobs.
  for (const char* filter : {"ACCOUNT", "LICENSES", "PARTITION", "QOS", "STATES"})
    words.push_back(fmt::format("--unset=SQUEUE_{}", filter));
  words.emplace_back(program);
  if (!clusters.empty()) words.push_back("--clusters=" + clusters);
  return words;
}

std::optional<std::int64_t> number_after(const std::string& text, std::string_view key) {
  const std::size_t place = text.find(key);
  if (place == std::string::npos) return std::nullopt;
  char equals = 0;
  std::int64_t number = 0;
  std::istringstream rest(text.substr(place + key.size()));
  return rest >> equals >> number ? std::optional(number) : std::nullopt;
}

std::optional<ArrayLimit> array_limit_of_one(const std::string& cluster) {
  std::vector<std::string> words = slurm_command("scontrol", cluster);
  words.insert(words.end(), {"show", "config"});
  std::string configuration;
  try {
    const Silence quiet(STDERR_FILENO);
    configuration = output_of(words);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  const auto size = number_after(configuration, "MaxArraySize");
  if (!size) return std::nullopt;
  if (const auto tasks = number_after(configuration, "max_array_tasks"); tasks && *tasks < *size)
    return ArrayLimit{*tasks, fmt::format("max_array_tasks = {}", *tasks)};
  // The greatest index is one less than MaxArraySize.
  return ArrayLimit{std::max<std::int64_t>(*size - 1, 0), fmt::format("MaxArraySize = {}", *size)};
}

}  // namespace

// As in sbatch, each variable or option overrides those that are read before it.
std::string clusters_of(const std::vector<std::string>& sbatch_options) {
  std::string clusters;
  for (const char* variable : {"SBATCH_CLUSTERS", "SLURM_CLUSTERS"}) {
    if (const char* value = std::getenv(variable)) clusters = value;
  }
  for (const std::string& option : sbatch_options) {
    for (const std::string_view flag : {"--cluster=", "--clusters=", "-M"}) {
      if (option.starts_with(flag)) clusters = option.substr(flag.size());
    }
  }
  return boost::trim_copy(clusters);
}

std::vector<QueuedTask> queued_tasks(const std::string& job_name, const std::string& clusters) {
  std::vector<std::string> words = slurm_command("squeue", clusters);
  words.insert(words.end(), {"--all", "--noheader", "--array", "--format=%i %T %r",
                             "--name=" + job_name, fmt::format("--user={}", getuid())});
  std::vector<QueuedTask> tasks;
  std::istringstream lines(output_of(words));
  for (std::string line; std::getline(lines, line);) {
    // A task's line starts with "JOB_INDEX". Others name clusters.
    if (line.find_first_of("0123456789") != 0) continue;
    std::istringstream fields(line);
    std::string id;
    QueuedTask& task = tasks.emplace_back();
    std::getline(fields >> id >> task.state >> std::ws, task.reason);
  }
  return tasks;
}

std::optional<ArrayLimit> array_limit(const std::string& clusters) {
  // Unlike sbatch, scontrol takes one cluster at a time.
  std::optional<ArrayLimit> greatest;
  std::istringstream names(clusters + ",");
  for (std::string cluster; std::getline(names, cluster, ',');) {
    const std::optional<ArrayLimit> limit = array_limit_of_one(cluster);
    if (!limit) return std::nullopt;
    if (!greatest || limit->tasks > greatest->tasks) greatest = limit;
  }
  return greatest;
}

}  // namespace waymark
