#include "harness/cli/solve_experiment.hpp"

#include <yaml-cpp/yaml.h>

#include "algorithms/support/words.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/model/problem_kind.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/grid_rules.hpp"
#include "scenarios/yaml/labels.hpp"

namespace waymark {
namespace {

YAML::Node parsed_argument(const std::string& text, std::string_view what) {
  try {
    return YAML::Load(text);
  } catch (const YAML::Exception& error) {
    throw InputError(fmt::format("{} is not valid YAML: {}", what, error.msg));
  }
}

// The keys that any format takes in a scenario's `map`, as flags.
std::vector<Flag> map_flags() {
  std::vector<Flag> flags;
  const auto add = [&](const Flag& flag) {
    if (std::ranges::count(flags, flag.name, &Flag::name) == 0) flags.push_back(flag);
  };
  for (const Option& rule : grid_rule_options())
    add({rule.name, "VALUE", "on a grid, " + rule.describe_domain()});
  for (const MapFormat& format : MapFormats::all()) {
    for (const CompanionFile& file : format.companions) {
      add({file.name, "FILE",
           file.help + (file.ending.empty() ? "" : "; by default any beside the map")});
    }
    for (const Option& option : format.options) {
      add({option.name, "VALUE", fmt::format("{}: {}", option.help, option.describe_domain())});
    }
  }
  return flags;
}

// Adds the companion files that lie beside a map, such as "a.co" or "a.co.gz" for "a.gr.gz".
void add_companions_beside(const std::string& path, YAML::Node& map) {
  const auto* format = format_of<MapFormat>(path);
  if (format == nullptr) return;
  const std::string stem = path.substr(0, folded(path).rfind(folded(format->endings[0])));
  for (const CompanionFile& file : format->companions) {
    for (const std::string& name : {stem + file.ending + ".gz", stem + file.ending}) {
      if (std::error_code ignored; !file.ending.empty() && std::filesystem::exists(name, ignored))
        map[file.name] = name;
    }
  }
}

YAML::Node map_section(const CommandLine& line) {
  const std::string& given = line.operands[0];
  YAML::Node map = given.starts_with('{') ? parsed_argument(given, "the map") : YAML::Node();
  if (!given.starts_with('{')) map["file"] = given;
  add_companions_beside(given, map);
  for (const std::string& key : names_of(map_flags())) {
    if (line.has(key)) map[key] = line.flags.at(key);
  }
  return map;
}

// Anything but a pair of numbers is an id, and is taken as it stands unless it is in quotes.
YAML::Node end_of_query(const std::string& text, std::string_view flag) {
  if (text.starts_with('[') || text.starts_with('"')) return parsed_argument(text, flag);
  const bool is_pair = text.find(',') != std::string::npos &&
                       text.find_first_not_of("0123456789+-.,_eE ") == std::string::npos;
  return is_pair ? parsed_argument("[" + text + "]", flag) : YAML::Node(text);
}

YAML::Node queries_section(const CommandLine& line) {
  if (line.has("from") != line.has("to")) throw InputError("--from and --to go together");
  if (!line.has("from")) return YAML::Load("{generator: random, count: 1}");
  YAML::Node queries;
  queries["pairs"][0]["from"] = end_of_query(line.flags.at("from"), "--from");
  queries["pairs"][0]["to"] = end_of_query(line.flags.at("to"), "--to");
  return queries;
}

// Without `--problem`, the kind of problem is the one that the algorithms are made for.
YAML::Node problem_section(const CommandLine& line, const YAML::Node& algorithms) {
  if (line.has("problem")) return parsed_argument(line.flags.at("problem"), "--problem");
  for (const YAML::Node& item : algorithms) {
    const std::string name = folded((item.IsMap() ? item["name"] : item).as<std::string>(""));
    for (const Algorithm& each : Algorithms::all()) {
      if (each.name != name || each.problem == default_problem) continue;
      YAML::Node section = YAML::Load("{" + ProblemKinds::find(each.problem).solve_defaults + "}");
      section["kind"] = each.problem;
      return section;
    }
  }
  return YAML::Node(default_problem);
}

}  // namespace

YAML::Node algorithm_item(const std::string& label) {
  const std::string text = label_as_mapping(label);
  return text.starts_with('{') ? parsed_argument(text, "--algorithm") : YAML::Node(text);
}

std::vector<Flag> query_flags() {
  std::vector<Flag> flags{
      {"from", "A",
       "the source: a node's id, LAT,LON on a map of the Earth, or X,Y on a grid; by default both "
       "ends are drawn"},
      {"to", "B", "the target"},
      {"algorithm", "NAME",
       "as in astar or 'astar(weight=2)'; may be given many times; by default astar",
       /*repeats=*/true},
      {"problem", "YAML", "as in an experiment: '{kind: alternatives, k: 3}'"},
      {"seed", "N", "the seed of all that is generated"}};
  std::ranges::copy(map_flags(), std::back_inserter(flags));
  return flags;
}

Experiment experiment_of(const CommandLine& line) {
  YAML::Node root;
  root["name"] = "solve";
  root["seed"] = line.value_or("seed", "1");
  root["repetitions"] = 1;
  root["scenarios"][0]["name"] = "solve";
  root["scenarios"][0]["map"] = map_section(line);
  root["scenarios"][0]["queries"] = queries_section(line);
  for (const std::string& text :
       line.has("algorithm") ? line.repeated.at("algorithm") : Arguments{"astar"}) {
    root["algorithms"].push_back(algorithm_item(text));
  }
  root["problem"] = problem_section(line, root["algorithms"]);
  const YAML::Node problem = root["problem"];
  const auto kind = (problem.IsMap() ? problem["kind"] : problem).as<std::string>("");
  if (std::ranges::any_of(ProblemKinds::all(), [&](const ProblemKind& each) {
        return each.name == kind && each.own_queries;
      })) {
    throw InputError(fmt::format(
        "solve takes a pair of nodes, which is no query of the problem {}; run an experiment",
        kind));
  }
  Experiment experiment =
      read_experiment(Field::of_arguments(root), std::filesystem::current_path());
  if (experiment.settings.size() > 1 || experiment.settings[0].workloads.size() > 1) {
    throw InputError("solve takes one map and one problem; an experiment can sweep them");
  }
  return experiment;
}

}  // namespace waymark
