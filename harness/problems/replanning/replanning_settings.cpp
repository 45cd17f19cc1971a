#include "harness/problems/replanning/replanning_settings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "algorithms/support/words.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/problems/replanning/script.hpp"

namespace waymark {
namespace {

constexpr IntegerRange count_range{0, 1'000'000};

void read_changes(const Section& changes, ReplanningSettings& settings) {
  const Options values = changes.read(change_options(), "problem.changes.", settings.parameters);
  WorldRules& rules = settings.rules;
  rules.blockages = values.integer("blockages");
  rules.ahead = values.integer("ahead");
  rules.blockage_radius = values.integer("blockage_radius");
  rules.closures = values.real("closures");
  rules.congestion = values.real("congestion");
  rules.factor = values.integer("factor");
  rules.duration = values.integer("duration");
  rules.obstacles = values.integer("obstacles");
  if (const Field* script = changes.find("script")) settings.script = *script;
}

// Rejects a section that causes no change, and a key such as `factor` without the key that it
// tunes. Otherwise the world would change less than the user thinks.
void require_a_cause(const Section& changes) {
  changes.allow_only({"script"}, change_options());
  const auto needs = [&](const char* key, const std::vector<std::string>& causes) {
    const Field* given = changes.find(key);
    if (given == nullptr ||
        std::ranges::any_of(causes, [&](const auto& cause) { return changes.find(cause); })) {
      return;
    }
    given->location().fail("{} does nothing without '{}'", key, fmt::join(causes, "' or '"));
  };
  const std::array causes{"blockages", "closures", "congestion", "obstacles", "script"};
  if (std::ranges::none_of(causes, [&](const char* cause) { return changes.find(cause); })) {
    changes.location().fail("changes names no change; give {}", fmt::join(causes, " or "));
  }
  needs("ahead", {"blockages"});
  needs("blockage_radius", {"blockages"});
  needs("factor", {"congestion"});
  needs("duration", {"closures", "congestion"});
}

ReplanningSettings read_without_changes(const Section& section, bool has_changes) {
  section.allow_only({"kind", "changes"}, replanning_options());
  ReplanningSettings settings{.location = section.location(), .options = {}};
  settings.options = section.read(replanning_options(), "problem.", settings.parameters);
  const Options& values = settings.options;
  const auto add_default = [&](const char* key, std::string value) {
    settings.parameters.push_back(section.parameter("problem.", key, std::move(value)));
  };

  if (!values.has("world")) {
    add_default("world", has_changes ? "changing" : "unknown");
  } else if (has_changes != (values.choice("world") == "changing")) {
    section.require("world").location().fail(
        "{}", has_changes ? "an unknown world does not change; drop 'changes', or write 'world: "
                            "changing'"
                          : "a changing world needs 'changes', as in 'changes: {blockages: 3}'");
  }
  settings.rules.is_unknown = !has_changes;
  if (values.has("sensor_radius")) {
    settings.rules.sensor_radius = values.integer("sensor_radius");
  } else if (!has_changes) {
    settings.rules.sensor_radius = 1;
    add_default("sensor_radius", "1");
  }
  if (values.choice("agent") == "guided") settings.agent = Agent::guided;
  if (values.choice("agent") == "stationary") settings.agent = Agent::stationary;
  if (settings.agent == Agent::stationary && !has_changes) {
    section.require("agent").location().fail(
        "a stationary agent learns nothing of an unknown world; give it 'changes'");
  }
  if (values.has("step_limit")) settings.step_limit = values.integer("step_limit");
  return settings;
}

}  // namespace

WorldRules ReplanningSettings::rules_on(const AnyMap& map) const {
  WorldRules result = rules;
  if (script) result.script = read_script(*script, map);
  return result;
}

std::vector<Option> replanning_options() {
  return {
      {.name = "world",
       .domain = Choices{"unknown", "changing"},
       .default_value = "",
       .help = "by default, changing if there are changes"},
      {.name = "sensor_radius",
       .domain = IntegerRange{1, 1'000'000},
       .default_value = "",
       .help = "in cells, or links on a graph; by default 1 in an unknown world, and everywhere "
               "in a changing one"},
      {.name = "agent",
       .domain = Choices{"own", "guided", "stationary"},
       .default_value = "own",
       .help = "it follows its planner, follows the reference solver, or stays put"},
      {.name = "step_limit",
       .domain = IntegerRange{1, max_step},
       .default_value = "",
       .help = "the most steps of an episode; by default it follows from the map"},
      write_nodes_option()};
}

std::vector<Option> change_options() {
  return {{.name = "blockages",
           .domain = count_range,
           .default_value = "0",
           .help = "how many places on the route ahead close for good, at even intervals"},
          {.name = "ahead",
           .domain = IntegerRange{1, count_range.greatest},
           .default_value = "3",
           .help = "how many moves ahead of the agent a blockage falls"},
          {.name = "blockage_radius",
           .domain = count_range,
           .default_value = "0",
           .help = "how far a blockage spreads from its cell or link"},
          {.name = "closures",
           .domain = RealRange{0, 1},
           .default_value = "0",
           .help = "the share of the cells or links that close in each step"},
          {.name = "congestion",
           .domain = RealRange{0, 1},
           .default_value = "0",
           .help = "the share of the cells or links that get more expensive in each step"},
          {.name = "factor",
           .domain = IntegerRange{2, max_cell_factor},
           .default_value = "5",
           .help = "congestion multiplies a cost by a whole number from 2 to this"},
          {.name = "duration",
           .domain = IntegerRange{1, count_range.greatest},
           .default_value = "10",
           .help = "the mean number of steps that a closure or congestion lasts"},
          {.name = "obstacles",
           .domain = count_range,
           .default_value = "0",
           .help = "how many blocked cells wander over a grid"}};
}

std::vector<ReplanningSettings> read_replanning(const Section& section) {
  const auto is_script = [](const Field& list) { return folded(list.key()) == "script"; };
  const Field* changes = section.find("changes");
  std::vector<Section> change_sets;
  if (changes != nullptr) {
    require_a_cause(Section(*changes));
    change_sets = Section(*changes).sweep(is_script);
  }
  const std::vector<Section> sections = section.sweep();
  if (sections.size() * change_sets.size() > max_sweep) {
    section.location().fail("the sweep has more than {} combinations", max_sweep);
  }

  std::vector<ReplanningSettings> all;
  for (const Section& each : sections) {
    const ReplanningSettings settings = read_without_changes(each, changes != nullptr);
    if (changes == nullptr) all.push_back(settings);
    for (const Section& change_set : change_sets)
      read_changes(change_set, all.emplace_back(settings));
  }
  return all;
}

}  // namespace waymark
