#pragma once

#include <optional>
#include <vector>

#include "harness/problems/replanning/episode.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {

/// The `problem` section of a replanning experiment, with one value for each key.
struct ReplanningSettings {
  Location location;
  /// The options of `problem` itself, without those under `changes`.
  Options options;
  Agent agent = Agent::own;
  std::optional<std::int64_t> step_limit{};
  /// These rules lack the script, whose nodes depend on the map. `rules_on` adds it.
  WorldRules rules{};
  std::optional<Field> script{};
  Parameters parameters{};

  /// Throws an `InputError` if the script does not suit the map.
  [[nodiscard]] WorldRules rules_on(const AnyMap& map) const;
};

std::vector<Option> replanning_options();
std::vector<Option> change_options();

/// Returns the settings for each combination of values that the section sweeps.
std::vector<ReplanningSettings> read_replanning(const Section& section);

}  // namespace waymark
