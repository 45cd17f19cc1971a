#include "harness/run/measure.hpp"

#include <algorithm>
#include <utility>

#include "harness/run/reference_costs.hpp"

namespace waymark {
namespace {

// Results are saved after each query range, so a run that is killed loses about this much work.
constexpr std::chrono::nanoseconds range_time = std::chrono::seconds(5);

}  // namespace

Assignment assignment_of(const Experiment& experiment, const PlannedMap& planned,
                         std::size_t config_index, const AnyMap& map,
                         const std::filesystem::path& table_folder) {
  return {.setting = planned.setting,
          .workload = planned.workload,
          .config = &experiment.algorithms[config_index],
          .applicability = &planned.applicability(config_index),
          .map = map,
          .tasks = {},
          .limits = experiment.limits,
          .table_folder = table_folder};
}

MapRun::MapRun(const Experiment& experiment, const PlannedMap& planned, AnyMap map,
               std::span<const std::size_t> configs, const std::filesystem::path& table_folder)
    : planned_(&planned),
      longest_first_pass_(range_time / experiment.repetitions),
      measurement_{.problem = planned.setting->problem.get(),
                   .map = std::move(map),
                   .tasks = {},
                   .map_results = {}} {
  for (const auto& [applicability, failure] : *planned.assessments) {
    measurement_.map_results.push_back(
        {.applicability = applicability, .failed_preparation = failure});
  }
  for (const std::size_t index : configs) {
    Assignment assignment =
        assignment_of(experiment, planned, index, measurement_.map, table_folder);
    assignment.tasks = shared_tasks_.items();
    runners_.emplace_back(experiment, std::move(assignment), measurement_.map_results[index]);
  }
}

void MapRun::measure(std::vector<Task> tasks, WarmUp warm_up, const OnRange& on_range,
                     const OnProgress& on_progress) {
  measurement_.tasks = std::move(tasks);
  const std::size_t count = measurement_.tasks.size();
  if (count == 0) return;
  const std::vector<Task> untimed =
      warm_up == WarmUp::random_queries
          ? random_warm_up_queries(*planned_, measurement_.map, measurement_.tasks)
          : std::vector<Task>{};
  std::ranges::copy(untimed,
                    std::ranges::copy(measurement_.tasks, shared_tasks_.items().begin()).out);
  validator_ = measurement_.problem->validator(*planned_->workload, measurement_.map);
  for (Runner& runner : runners_) runner.take(count, untimed.size(), *validator_);
  RandomStreams streams{.order = planned_->random_for("order", measurement_.tasks[0]),
                        .warm_up = planned_->random_for("start of warm-up", measurement_.tasks[0])};
  for (std::size_t first = 0, length = count; first < count;) {
    const std::size_t end = run_range(first, std::min(first + length, count), streams, on_progress);
    on_range(first, end);
    length = 2 * (end - first);
    first = end;
  }
}

const Runner& MapRun::farthest_behind() const {
  return *std::ranges::min_element(runners_, {}, &Runner::progress);
}

// Runs all passes over a range of tasks. The runners advance together, so that drift in the
// machine's speed affects all alike, and each round has a new order, so that none always follows
// another. If the first pass takes long, the range is cut short. Returns the end of the range that
// was run.
std::size_t MapRun::run_range(std::size_t first, std::size_t end, RandomStreams& streams,
                              const OnProgress& on_progress) {
  for (Runner& runner : runners_) {
    runner.begin(first, end);
    // Algorithms prepare in the experiment's order, so the first that needs shared tables builds
    // them.
    while (runner.must_prepare()) runner.run_block(reply_, streams.warm_up);
  }
  for (const auto start = Clock::now(); !runners_.empty() && farthest_behind().progress() < 1;) {
    const Runner& last = farthest_behind();
    on_progress(
        (static_cast<double>(first) + (last.progress() * static_cast<double>(end - first))) /
        static_cast<double>(measurement_.tasks.size()));
    std::vector<Runner*> round;
    for (Runner& runner : runners_) {
      if (!runner.is_ahead_of(last)) round.push_back(&runner);
    }
    streams.order.shuffle(round);
    for (Runner* runner : round) runner->run_block(reply_, streams.warm_up);
    if (Clock::now() - start < longest_first_pass_) continue;
    const std::size_t reached =
        std::ranges::min_element(runners_, {}, &Runner::first_unrun)->first_unrun();
    if (reached == first || reached == end) continue;
    end = reached;
    for (Runner& runner : runners_) runner.cut_at(end);
  }
  return end;
}

Measurement measure(const Experiment& experiment, const PlannedMap& planned, const AnyMap& map,
                    std::vector<Task> tasks, const std::filesystem::path& table_folder,
                    WarmUp warm_up) {
  solve_by_reference(planned, map, tasks, UseCache::no, ignore_progress);
  MapRun run(experiment, planned, map, planned.suited_configs(), table_folder);
  run.measure(std::move(tasks), warm_up, [](std::size_t, std::size_t) {}, ignore_progress);
  return std::move(run.measurement());
}

}  // namespace waymark
