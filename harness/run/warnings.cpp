#include "harness/run/warnings.hpp"

#include <fmt/ranges.h>

namespace waymark {
namespace {

constexpr std::size_t most_named_maps = 3;

std::string which_maps(const std::set<std::string_view>& maps, std::size_t maps_of_the_scenario) {
  if (maps.size() == maps_of_the_scenario) return "";
  if (maps.size() <= most_named_maps) return fmt::format(" ({})", fmt::join(maps, ", "));
  return fmt::format(" ({} and {} more of its maps)", *maps.begin(), maps.size() - 1);
}

}  // namespace

void Warnings::add(const PlannedMap& planned, std::size_t config_index, const std::string& text) {
  if (text.empty()) return;
  Scope& scope = scopes_[{planned.setting->scenario, text}];
  scope.configs.insert(config_index);
  scope.maps.insert(planned.workload->map_name);
}

std::vector<std::string> Warnings::lines() const {
  if (scopes_.empty()) return {};
  std::map<std::string_view, std::set<std::string_view>> maps_by_scenario;
  for (const Setting& setting : experiment_->settings) {
    for (const Workload& workload : setting.workloads)
      maps_by_scenario[setting.scenario].insert(workload.map_name);
  }
  std::vector<std::string> lines;
  for (const auto& [key, scope] : scopes_) {
    const auto& [scenario, text] = key;
    std::vector<std::string_view> labels;
    labels.reserve(scope.configs.size());
    for (const std::size_t index : scope.configs)
      labels.emplace_back(experiment_->algorithms[index].label);
    lines.push_back(fmt::format("{} on {}{}: {}", fmt::join(labels, ", "), scenario,
                                which_maps(scope.maps, maps_by_scenario[scenario].size()), text));
  }
  return lines;
}

}  // namespace waymark
