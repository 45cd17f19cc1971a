#include "harness/schedule/local_jobs.hpp"

#include <malloc.h>

#include <atomic>
#include <memory>

#include "harness/system/forked_task.hpp"
#include "harness/system/shared_array.hpp"

namespace waymark {
namespace {

struct JobProgress {
  std::atomic<double> effort;
  std::atomic<std::size_t> map_index;
};

ByteBuffer report_of_job(const RunContext& context, const Work& piece, JobProgress& progress) {
  // To count its memory, each worker walks the free heap blocks that it inherits, and planning many
  // maps leaves many of them.
  malloc_trim(0);
  std::int64_t faults = 0;
  std::string error;
  try {
    faults = run_job(context, piece, [&](double effort, std::size_t map_index) {
      progress.effort = effort;
      progress.map_index = map_index;
    });
  } catch (const std::bad_alloc&) {
    error = "there is not enough memory for this input";
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  return serialized(std::tie(faults, error));
}

std::int64_t faults_in(const std::optional<ByteBuffer>& report) {
  if (!report)
    throw std::runtime_error("a process of this run was killed, perhaps for lack of memory");
  const auto [faults, error] =
      deserialized<std::pair<std::int64_t, std::string>>(ByteReader(*report));
  if (!error.empty()) throw std::runtime_error(error);
  return faults;
}

}  // namespace

std::int64_t run_local_jobs(
    const RunContext& context, const Work& work, const Cores& cores,
    const std::function<void(double share, const PlannedMap&)>& on_progress) {
  Plan& plan = *context.plan;
  std::vector<Work> pieces = divided(plan, work, cores.size());
  std::erase(pieces, Work{});
  const SharedArray<JobProgress> progress(pieces.size() + 1);
  const double total_effort = effort_of(plan, work);
  std::vector<std::unique_ptr<ForkedTask>> jobs(cores.size());
  std::int64_t faults = 0;
  for (std::size_t started = 0, ended = 0; ended < pieces.size();) {
    std::vector<const Channel*> running;
    for (std::size_t core = 0; core < jobs.size(); ++core) {
      std::unique_ptr<ForkedTask>& job = jobs[core];
      if (job && job->channel().is_ready_within({})) {
        faults += faults_in(std::exchange(job, nullptr)->result());
        ++ended;
      }
      if (!job && started < pieces.size()) {
        const Work& piece = pieces[started];
        // Loading the map before the fork lets the jobs on that map share one copy of it.
        if (jobs.size() > 1 && piece.size() == 1)
          static_cast<void>(plan.map_of(piece[0].map_index));
        job = std::make_unique<ForkedTask>([&] {
          cores.pin_to(core);
          return report_of_job(context, piece, progress.items()[started]);
        });
        ++started;
      }
      if (job) running.push_back(&job->channel());
    }
    double effort = 0;
    for (const JobProgress& each : progress.items().first(started)) effort += each.effort;
    on_progress(effort / total_effort, plan.maps[progress.items()[started - 1].map_index]);
    if (!running.empty()) Channel::is_any_ready_within(running, std::chrono::milliseconds(250));
  }
  return faults;
}

}  // namespace waymark
