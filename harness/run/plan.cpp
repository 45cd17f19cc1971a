#include "harness/run/plan.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "harness/model/problem.hpp"
#include "harness/run/map_digest.hpp"
#include "harness/run/picture_planner.hpp"
#include "harness/run/warnings.hpp"

namespace waymark {
namespace {

PlannedMap check_workload(const Experiment& experiment, const Setting& setting,
                          const Workload& workload, const AnyMap& map, Assess assess,
                          const PlannedMap* before) {
  PlannedMap planned{.setting = &setting,
                     .workload = &workload,
                     .assessments = {},
                     .expected_queries = 0,
                     .nodes = node_count(map)};
  std::ranges::copy(digest_of(map), planned.digest.begin());
  try {
    planned.expected_queries = workload.check_tasks(map);
    Assessments own = assess(experiment, setting.problem->assessor(map, experiment.algorithms));
    planned.assessments = before != nullptr && *before->assessments == own
                              ? before->assessments
                              : std::make_shared<const Assessments>(std::move(own));
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{} (in {}, on the map {})", error.what(), setting.title, workload.map_name));
  }
  return planned;
}

void require_something_to_run(const Experiment& experiment, const std::vector<PlannedMap>& maps) {
  for (std::size_t index = 0; const AlgorithmConfig& config : experiment.algorithms) {
    if (std::ranges::none_of(maps, [&](const PlannedMap& planned) {
          return planned.applicability(index).skip_reason.empty();
        })) {
      config.location.fail("{} suits no scenario: {}", config.label,
                           maps[0].applicability(index).skip_reason);
    }
    ++index;
  }
}

std::string remark_on(const Assessment& assessment) {
  if (assessment.failure) return "cannot run: " + assessment.failure->note;
  const Applicability& applicability = assessment.applicability;
  return applicability.skip_reason.empty() ? applicability.warning
                                           : "skipped, because " + applicability.skip_reason;
}

std::vector<std::string> warnings_of(const Experiment& experiment,
                                     const std::vector<PlannedMap>& maps) {
  Warnings warnings(experiment);
  for (const PlannedMap& planned : maps) {
    for (std::size_t index = 0; const Assessment& assessment : *planned.assessments)
      warnings.add(planned, index++, remark_on(assessment));
  }
  return warnings.lines();
}

}  // namespace

std::vector<std::size_t> PlannedMap::suited_configs() const {
  std::vector<std::size_t> suited;
  for (std::size_t index = 0; index < assessments->size(); ++index) {
    if (applicability(index).skip_reason.empty()) suited.push_back(index);
  }
  return suited;
}

Random PlannedMap::random_for(std::string_view purpose, const Task& first) const {
  return Random(setting->seed, setting->title, workload->instance,
                fmt::format("{} {} {}", purpose, workload->map_name, first.position));
}

AnyMap Plan::map_of(std::size_t map_index) {
  if (held_map && held_map->first == map_index) return held_map->second;
  held_map.reset();
  return held_map.emplace(map_index, maps[map_index].workload->load_map()).second;
}

std::int64_t Plan::expected_queries(const QueryRange& range) const {
  return std::max<std::int64_t>(
      std::min(range.end, maps[range.map_index].expected_queries) - range.first, 1);
}

Plan make_plan(const Experiment& experiment, const OnProgress& on_progress, Assess assess) {
  double workloads = 0;
  for (const Setting& setting : experiment.settings) {
    workloads += static_cast<double>(setting.workloads.size());
  }
  Plan plan;
  plan.maps.reserve(static_cast<std::size_t>(workloads));
  PicturePlanner pictures(experiment);
  for (const Setting& setting : experiment.settings) {
    std::int64_t queries = 0;
    for (const Workload& workload : setting.workloads) {
      on_progress(static_cast<double>(plan.maps.size()) / workloads);
      const AnyMap map = workload.load_map();
      plan.maps.push_back(check_workload(experiment, setting, workload, map, assess,
                                         plan.maps.empty() ? nullptr : &plan.maps.back()));
      PlannedMap& planned = plan.maps.back();
      queries += planned.expected_queries;
      planned.pictures = pictures.requests_for(planned, map);
      if (workloads == 1) plan.held_map.emplace(0, map);
    }
    if (queries == 0) {
      throw InputError(
          fmt::format("the sample of {} is so small that it has no query", setting.title));
    }
  }
  std::map<std::string, std::size_t> uses;
  for (const PlannedMap& planned : plan.maps)
    uses[planned.map_digest()] += 1 + planned.pictures.size();
  for (PlannedMap& planned : plan.maps) planned.uses_of_its_tables = uses[planned.map_digest()];
  require_something_to_run(experiment, plan.maps);
  plan.warnings = warnings_of(experiment, plan.maps);
  return plan;
}

}  // namespace waymark
