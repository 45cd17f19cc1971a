#include "harness/run/picture_planner.hpp"

#include <algorithm>

#include "harness/model/problem_kind.hpp"

namespace waymark {
namespace {

constexpr std::size_t default_pictures = 3;
constexpr std::size_t most_nodes_by_default = 600'000;

void require_drawable(const PictureRequest& request, const Workload& workload, const AnyMap& map) {
  if (!can_be_drawn(map)) {
    request.location.fail("a picture needs coordinates, and the map {} has none",
                          workload.map_name);
  }
  if (request.query &&
      std::ranges::count(workload.all_tasks(map), *request.query, &Task::position) == 0) {
    request.location.fail("no query {} is run on the map {}", *request.query, workload.map_name);
  }
}

}  // namespace

// A default picture comes from the middle of a sweep, because the first setting is often trivial,
// such as k = 1.
PicturePlanner::PicturePlanner(const Experiment& experiment) : experiment_(&experiment) {
  std::map<std::string, std::vector<const Setting*>> sweeps;
  for (const Setting& setting : experiment.settings) sweeps[setting.scenario].push_back(&setting);
  for (const auto& [scenario, settings] : sweeps)
    middles_[scenario] = settings[(settings.size() - 1) / 2];
}

std::vector<PictureRequest> PicturePlanner::requests_for(const PlannedMap& planned,
                                                         const AnyMap& map) {
  const Setting& setting = *planned.setting;
  const Workload& workload = *planned.workload;
  const auto& asked = experiment_->pictures;
  if (!asked) {
    if (experiment_->kind->pictures.scene.empty() ||
        pictured_scenarios_.size() == default_pictures || planned.expected_queries == 0 ||
        pictured_scenarios_.contains(setting.scenario) || !can_be_drawn(map) ||
        node_count(map) > most_nodes_by_default || &setting < middles_.at(setting.scenario)) {
      return {};
    }
    pictured_scenarios_.insert(setting.scenario);
    return {{.name = PictureRequest::default_name(pictured_scenarios_.size()), .location = {}}};
  }
  std::vector<PictureRequest> requests;
  for (const PictureRequest& request : *asked) {
    if (&experiment_->settings[request.setting].workloads[request.workload] != &workload) continue;
    require_drawable(request, workload, map);
    requests.push_back(request);
  }
  return requests;
}

}  // namespace waymark
