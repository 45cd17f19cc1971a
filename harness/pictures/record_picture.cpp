#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/pictures/picture.hpp"
#include "harness/run/worker.hpp"

namespace waymark {
namespace {

constexpr std::size_t least_default_panels = 4;
constexpr std::size_t most_default_panels = 6;
constexpr std::size_t most_earlier_tasks = 8;

// Chooses the first configuration of each algorithm, and further ones if that gives too few panels.
std::vector<std::size_t> default_configs(const Experiment& experiment,
                                         const std::vector<std::size_t>& able) {
  std::set<std::size_t> chosen;
  for (std::set<std::string> names; const std::size_t index : able) {
    if (chosen.size() < most_default_panels &&
        names.insert(experiment.algorithms[index].algorithm.name).second) {
      chosen.insert(index);
    }
  }
  for (const std::size_t index : able) {
    if (chosen.size() < least_default_panels) chosen.insert(index);
  }
  return {chosen.begin(), chosen.end()};
}

// Raises the limits, because the time and memory that recording takes are not the algorithm's.
Limits with_room_to_record(Limits limits) {
  using namespace std::chrono_literals;
  limits.time += (20 * std::min<std::chrono::nanoseconds>(limits.time, 1h)) + 10s;
  limits.memory_bytes += std::int64_t{4} << 30;
  return limits;
}

// The indices of the few tasks before `task`, wrapping round at the start. Running them first
// reproduces a fault that shows only after other queries.
std::vector<std::uint32_t> tasks_before(std::size_t task, std::size_t task_count) {
  std::vector<std::uint32_t> earlier;
  for (std::size_t back = std::min(task_count, most_earlier_tasks); back > 0; --back)
    earlier.push_back(static_cast<std::uint32_t>((task + task_count - back) % task_count));
  return earlier;
}

Recording record_one(Assignment assignment, const PictureRequest& request,
                     const BlockRequest& block, Validator& validator) {
  Recorder recorder(request);
  assignment.recorder = &recorder;
  assignment.limits = with_room_to_record(assignment.limits);
  BlockReply reply;
  Recording recording;
  if (const auto failure = Worker(assignment).run(block, reply)) {
    recording.verdict = failure->verdict;
  } else {
    const TimedAnswer& answer = reply.answers[0];
    const std::span payload(reply.payload);
    recording = deserialized<Recording>(ByteReader(payload.subspan(answer.payload_size)));
    std::unique_ptr<ExtraMetrics> extra;
    recording.verdict =
        validator.validate(assignment.tasks[block.timed[0]], *assignment.applicability,
                           answer.result, ByteReader(payload.first(answer.payload_size)), extra);
    if (assignment.config->algorithm.reports_counts)
      recording.expansions = answer.result.counters.expansions;
  }
  recording.label = assignment.config->label;
  return recording;
}

}  // namespace

PicturedQuery PicturedQuery::of(const Measurement& measurement, std::size_t place) {
  PicturedQuery query{
      .map = measurement.map, .tasks = measurement.tasks, .place = place, .statuses = {}};
  for (const MapResult& own : measurement.map_results) {
    const bool has_answer = !own.outcomes.empty() && own.outcomes[place].result;
    query.statuses.push_back(has_answer ? std::optional(own.outcomes[place].verdict.status)
                                        : std::nullopt);
  }
  return query;
}

Picture record_picture(const Experiment& experiment, const PlannedMap& planned,
                       const PicturedQuery& query, const PictureRequest& request,
                       const std::filesystem::path& table_folder) {
  const std::size_t place = query.place;
  const Task& task = query.tasks.at(place);
  std::vector<std::size_t> able = request.configs;
  for (std::size_t index = 0; request.configs.empty() && index < experiment.algorithms.size();
       ++index) {
    able.push_back(index);
  }
  std::erase_if(able, [&](std::size_t index) { return !query.statuses[index]; });

  Picture picture{.kind = experiment.kind,
                  .setting = planned.setting->title,
                  .title = fmt::format("{}, {}, query {}", planned.setting->title,
                                       planned.workload->map_name, task.position),
                  .map = query.map,
                  .query = task.query,
                  .panels = {}};
  picture.note = planned.workload->credit;
  const auto validator = planned.setting->problem->validator(*planned.workload, query.map);
  if (request.configs.empty()) able = default_configs(experiment, able);
  for (const std::size_t index : able) {
    Assignment assignment = assignment_of(experiment, planned, index, query.map, table_folder);
    assignment.tasks = query.tasks;
    BlockRequest block{.settings = {.is_checking_pass = experiment.kind->has_checking_pass},
                       .warm_up = {},
                       .timed = {static_cast<std::uint32_t>(place)}};
    Recording& panel =
        picture.panels.emplace_back(record_one(assignment, request, block, *validator));
    if (panel.verdict.status != query.statuses[index]) {
      block.warm_up = tasks_before(place, query.tasks.size());
      panel = record_one(assignment, request, block, *validator);
    }
  }
  return picture;
}

}  // namespace waymark
