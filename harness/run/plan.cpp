#include "harness/run/plan.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/pictures/picture_planner.hpp"
#include "harness/problems/problem.hpp"
#include "harness/run/map_digest.hpp"

namespace waymark {
namespace {

Step check_workload(const Experiment& experiment, const SweepPoint& point, const Workload& workload,
                    const AnyMap& map) {
  Step step{.point = &point,
            .workload = &workload,
            .prospects = {},
            .expected_queries = 0,
            .effort = 0,
            .map_sketch = sketch_of(map)};
  try {
    step.expected_queries = workload.check_tasks(map);
    step.prospects = point.problem->assess(map, experiment.contenders);
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{} (in {}, on the map {})", error.what(), point.title(), workload.map_name));
  }
  step.effort = static_cast<double>(step.expected_queries) * static_cast<double>(node_count(map));
  return step;
}

void require_something_to_run(const Experiment& experiment, const std::vector<Step>& steps) {
  for (std::size_t index = 0; const Contender& contender : experiment.contenders) {
    if (std::ranges::none_of(
            steps, [&](const Step& step) { return step.prospects[index].refusal.empty(); })) {
      contender.location.fail("{} suits no scenario: {}", contender.label,
                              steps[0].prospects[index].refusal);
    }
    ++index;
  }
}

// One line for each scenario and remark, naming the algorithms that it concerns.
std::vector<std::string> notes_on(const Experiment& experiment, const std::vector<Step>& steps) {
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> concerned;
  for (const Step& step : steps) {
    for (std::size_t index = 0; const Prospect& prospect : step.prospects) {
      const std::string& label = experiment.contenders[index++].label;
      const std::string remark =
          prospect.refusal.empty() ? prospect.caveat : "skipped, because " + prospect.refusal;
      if (remark.empty()) continue;
      auto& labels = concerned[{step.point->scenario, remark}];
      if (std::ranges::count(labels, label) == 0) labels.push_back(label);
    }
  }
  std::vector<std::string> notes;
  notes.reserve(concerned.size());
  for (const auto& [where, labels] : concerned) {
    notes.push_back(
        fmt::format("{} on {}: {}", fmt::join(labels, ", "), where.first, where.second));
  }
  return notes;
}

}  // namespace

Plan make_plan(const Experiment& experiment, const OnProgress& on_progress) {
  double workloads = 0;
  for (const SweepPoint& point : experiment.points) {
    workloads += static_cast<double>(point.workloads.size());
  }
  Plan plan;
  PicturePlanner pictures(experiment);
  for (const SweepPoint& point : experiment.points) {
    for (const Workload& workload : point.workloads) {
      on_progress(static_cast<double>(plan.steps.size()) / workloads);
      AnyMap map = workload.load_map();
      plan.steps.push_back(check_workload(experiment, point, workload, map));
      plan.steps.back().pictures = pictures.requests_for(point, workload, map);
      if (!plan.first_map) plan.first_map = std::move(map);
    }
  }
  std::set<std::string> later_maps;
  for (std::size_t index = plan.steps.size(); index-- > 0;) {
    plan.steps[index].is_last_on_its_map = later_maps.insert(plan.steps[index].map_sketch).second;
  }
  require_something_to_run(experiment, plan.steps);
  plan.notes = notes_on(experiment, plan.steps);
  return plan;
}

}  // namespace waymark
