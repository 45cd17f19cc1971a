#include "harness/schedule/slurm.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cstdio>
#include <map>
#include <thread>

#include "harness/plugins/plugins.hpp"
#include "harness/schedule/slurm_queue.hpp"
#include "harness/system/processes.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int most_failed_polls = 20;

void say(const std::string& line) {
  fmt::print("{}\n", line);
  static_cast<void>(std::fflush(stdout));
}

// Counts the tasks that are held up, by their state and Slurm's reason for it.
std::map<std::string, std::size_t> waiting_tasks_by_reason(const std::vector<QueuedTask>& tasks) {
  std::map<std::string, std::size_t> waiting;
  for (const auto& [state, reason] : tasks) {
    // A pending task has no reason until the scheduler has looked at it.
    if (state == "RUNNING" || state == "COMPLETING" || (state == "PENDING" && reason == "None"))
      continue;
    ++waiting[reason == "None" ? state : fmt::format("{} ({})", state, reason)];
  }
  return waiting;
}

class JobArrays {
 public:
  JobArrays(const RunContext& context, SlurmRequest request)
      : request_(std::move(request)),
        results_(fs::canonical(context.folder->path())),
        experiment_(fs::canonical(context.folder->run_folder()) / "experiment.yaml"),
        folder_(fs::absolute(context.folder->progress_folder()) / "slurm"),
        // The name is how a later call finds the jobs of this folder.
        name_("waymark-" + sha256_of(results_.string()).substr(0, 12)) {}

  // The last array may have gone to another cluster than the next will.
  [[nodiscard]] std::string clusters() const {
    return fs::exists(cluster_file()) ? read_whole(cluster_file()) : clusters_of(request_.options);
  }

  [[nodiscard]] std::vector<QueuedTask> tasks_in_the_queue() const {
    return queued_tasks(name_, clusters());
  }

  // Waits until the queue has none of these tasks. It polls less and less often, to spare the Slurm
  // controller, and tolerates a few failed polls in a row.
  void wait() const {
    int failures = 0;
    std::map<std::string, std::size_t> already_reported;
    for (std::chrono::milliseconds pause = 200ms;;
         pause = std::min<std::chrono::milliseconds>(pause * 9 / 8, 30s)) {
      std::this_thread::sleep_for(pause);
      std::vector<QueuedTask> tasks;
      try {
        tasks = tasks_in_the_queue();
      } catch (const std::runtime_error&) {
        if (++failures == most_failed_polls) throw;
        continue;
      }
      if (tasks.empty()) return;
      failures = 0;
      const auto waiting = waiting_tasks_by_reason(tasks);
      for (const auto& [reason, count] : waiting) {
        if (!already_reported.contains(reason)) report_waiting(reason, count, tasks.size());
      }
      already_reported = waiting;
    }
  }

  /// Submits a job array of these shards, and returns its id.
  [[nodiscard]] std::string submit(const std::vector<std::size_t>& shards) const {
    fs::create_directories(folder_);
    write_text(folder_ / "job.sh", script());
    std::vector<std::string> words{
        "sbatch", "--parsable", fmt::format("--array={}", fmt::join(shards, ",")), "--nodes=1",
        "--ntasks=1", fmt::format("--cpus-per-task={}", request_.jobs),
        // Otherwise a CPU is a hardware thread, and two timed jobs may share a physical core.
        "--hint=nomultithread",
        // Slurm takes % for a placeholder.
        "--output=" + boost::replace_all_copy(folder_.string(), "%", "%%") + "/%A_%a.log"};
    words.insert(words.end(), request_.options.begin(), request_.options.end());
    words.insert(words.end(), {"--job-name=" + name_, folder_ / "job.sh"});
    fs::remove(cluster_file());
    // The answer is "JOB", or "JOB;CLUSTER" if any clusters were named.
    const std::string said = boost::trim_copy(output_of(words));
    const std::size_t end = said.find(';');
    write_text(cluster_file(), end == std::string::npos ? "" : said.substr(end + 1));
    return said.substr(0, end);
  }

  /// The end of what a task printed.
  [[nodiscard]] std::string log_of(const std::string& job, std::size_t shard) const {
    constexpr std::size_t most_shown = 600;
    const fs::path file = folder_ / fmt::format("{}_{}.log", job, shard);
    if (!fs::exists(file))
      return fmt::format("There is no {}; do the nodes share this folder?", file.string());
    const std::string text = boost::trim_copy(read_whole(file));
    return fmt::format("{} ends:\n{}", file.string(),
                       text.substr(text.size() - std::min(text.size(), most_shown)));
  }

 private:
  [[nodiscard]] fs::path cluster_file() const { return folder_ / "cluster"; }

  void report_waiting(const std::string& reason, std::size_t count, std::size_t total) const {
    std::vector<std::string> cancel{"scancel", "--name=" + name_};
    if (!clusters().empty()) cancel.push_back("--clusters=" + clusters());
    say(fmt::format("{} of {} tasks in the queue: {}. To give up waiting: {}", count, total, reason,
                    shell_line(cancel)));
  }

  [[nodiscard]] std::string script() const {
    std::vector<std::string> words{
        fs::read_symlink("/proc/self/exe"), "run", experiment_, "--out", results_, "--jobs",
        std::to_string(request_.jobs)};
    for (const Plugin& plugin : loaded_plugins())
      words.insert(words.end(), {"--plugin", plugin.file});
    return fmt::format("#!/bin/sh\nexec {} --shard \"$SLURM_ARRAY_TASK_ID/{}\"\n",
                       shell_line(words), request_.shards);
  }

  SlurmRequest request_;
  fs::path results_;
  fs::path experiment_;
  fs::path folder_;
  std::string name_;
};

}  // namespace

void require_room_for_the_array(const SlurmRequest& request) {
  const std::optional<ArrayLimit> limit = array_limit(clusters_of(request.options));
  if (limit && request.shards > limit->tasks) {
    throw InputError(fmt::format("--shards is {}, but this cluster allows at most {}, as it has {}",
                                 request.shards, limit->tasks, limit->setting));
  }
}

void run_on_slurm(const RunContext& context, const SlurmRequest& request) {
  const JobArrays arrays(context, request);
  if (const std::size_t tasks = arrays.tasks_in_the_queue().size(); tasks > 0) {
    say(fmt::format("Waiting for {} tasks that were submitted earlier.", tasks));
    arrays.wait();
  }
  Work missing = context.folder->journal().missing();
  while (!missing.empty()) {
    const std::vector<std::size_t> shards =
        shards_with_any_of(*context.plan, missing, request.shards);
    const std::string job = arrays.submit(shards);
    say(fmt::format(
        "Submitted job {}, with {} of {} shards. It goes on if this command is stopped; "
        "the same command then takes it up again.",
        job, shards.size(), request.shards));
    arrays.wait();
    if (const Work before = std::exchange(missing, context.folder->journal().missing());
        before == missing) {
      throw std::runtime_error(
          fmt::format("job {} finished nothing. {}\n", job, arrays.log_of(job, shards[0])));
    }
  }
}

}  // namespace waymark
