#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "harness/pictures/picture.hpp"
#include "harness/run/worker.hpp"

namespace waymark {
namespace {

constexpr std::size_t least_default_panels = 4;
constexpr std::size_t most_unlabelled_panels = 6;
constexpr std::size_t most_earlier_tasks = 8;

// Returns one configuration of each series: the middle one, because the ends of a sweep are often
// trivial, such as a weight of 1.
std::vector<std::size_t> middle_of_each_series(const Experiment& experiment,
                                               const std::vector<std::size_t>& able) {
  std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> members;
  for (const std::size_t index : able) {
    const AlgorithmConfig& config = experiment.algorithms[index];
    members[{config.series, config.algorithm.name}].push_back(index);
  }
  std::set<std::size_t> middles;
  for (const auto& [series, own] : members) middles.insert(own[(own.size() - 1) / 2]);
  return {middles.begin(), middles.end()};
}

// Chooses each series that the user has labelled, then one of each other algorithm, and further
// configurations if that gives too few panels.
std::vector<std::size_t> default_configs(const Experiment& experiment,
                                         const std::vector<std::size_t>& able) {
  const std::vector<std::size_t> middles = middle_of_each_series(experiment, able);
  std::set<std::size_t> chosen;
  const auto choose = [&](const std::vector<std::size_t>& from, std::size_t most, auto is_wanted) {
    for (const std::size_t index : from) {
      if (chosen.size() < most && is_wanted(experiment.algorithms[index])) chosen.insert(index);
    }
  };
  choose(middles, PictureRequest::most_panels,
         [](const AlgorithmConfig& config) { return config.has_own_label; });
  std::set<std::string> names;
  choose(middles, std::min(chosen.size() + most_unlabelled_panels, PictureRequest::most_panels),
         [&](const AlgorithmConfig& config) {
           return !config.has_own_label && names.insert(config.algorithm.name).second;
         });
  for (const auto* from : {&middles, &able})
    choose(*from, least_default_panels, [](const AlgorithmConfig&) { return true; });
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
