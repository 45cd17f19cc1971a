#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "harness/config/read_experiment.hpp"
#include "harness/config/sections.hpp"
#include "scenarios/random.hpp"
#include "scenarios/yaml/inline_data.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_maps = 100'000;
constexpr std::size_t max_settings = 100'000;
constexpr std::size_t max_maps_in_all = 1'000'000;

std::string read_name(const Section& root) {
  const Field* field = root.find("name");
  if (field == nullptr) return root.location().file.stem();
  std::string name = field->text();
  if (name == "." || name == ".." || name.find('/') != std::string::npos) {
    field->location().fail("the name {} cannot be that of a folder", quote(name));
  }
  return name;
}

std::vector<ProblemConfig> swept_options(const ProblemKind& kind, const Section& section) {
  section.allow_only({"kind"}, kind.options);
  std::vector<ProblemConfig> configs;
  for (const Section& each : section.sweep()) {
    ProblemConfig& config = configs.emplace_back();
    config.problem = kind.make(each.read(kind.options, "problem.", config.parameters));
  }
  return configs;
}

// This also sets the experiment's kind.
std::vector<ProblemConfig> read_problem(const Field* problem, Experiment& experiment) {
  Section section;
  if (problem != nullptr) {
    section = problem->is_mapping() ? Section(*problem) : Section("kind", *problem);
    static_cast<void>(section.one_of({"kind"}, "{kind: k-paths}"));
  }
  const std::vector<Option> option{{"kind", names_of(ProblemKinds::all()), default_problem, ""}};
  Parameters name;
  const ProblemKind& kind =
      ProblemKinds::find(section.read(option, "problem.", name).choice("kind"));
  experiment.kind = &kind;
  std::vector<ProblemConfig> configs =
      kind.read ? kind.read(section) : swept_options(kind, section);
  for (ProblemConfig& each : configs) each.parameters.insert(each.parameters.begin(), name[0]);
  return configs;
}

// A seed has a column only if it is swept.
Parameters read_seeds(const Field* seed) {
  if (seed == nullptr) {
    return {{.name = "seed",
             .value = seed_option().default_value,
             .origin = Parameter::Origin::by_default}};
  }
  Parameters seeds;
  for (const Field& value : seed->one_or_more()) {
    seeds.push_back(
        {.name = "seed",
         .value = to_text(value.parse(seed_option())),
         .origin = seed->is_list() ? Parameter::Origin::swept : Parameter::Origin::by_default});
  }
  return seeds;
}

std::vector<Setting> settings_of(const ProblemKind& kind, const Section& scenario,
                                 const Parameters& seeds,
                                 const std::vector<ProblemConfig>& problems, InputFiles& files) {
  const std::string name = scenario.require("name").text();
  const Field* map = scenario.find("map");
  const std::vector<Section> maps =
      map == nullptr ? std::vector<Section>{} : Section(*map).sweep(is_inline_data);
  const auto is_query_data = [&](const Field& list) {
    return kind.own_queries
               ? std::ranges::count(kind.own_queries->data_keys, folded(list.key()), folded) > 0
               : is_inline_data(list);
  };
  const std::vector<Section> query_sets = Section(scenario.require("queries")).sweep(is_query_data);
  const std::size_t map_count = std::max<std::size_t>(maps.size(), 1);
  if (seeds.size() * map_count * query_sets.size() * problems.size() > max_sweep) {
    scenario.location().fail("the sweep has more than {} combinations", max_sweep);
  }

  std::vector<Setting> settings;
  std::size_t workloads = 0;
  for (const Parameter& seed : seeds) {
    for (std::size_t index = 0; index < map_count; ++index) {
      for (const Section& queries : query_sets) {
        SettingContext context{.kind = &kind,
                               .scenario = name,
                               .seed = std::stoull(seed.value),
                               .files = &files,
                               .parameters = {seed}};
        const auto found = read_workloads(maps.empty() ? nullptr : &maps[index], queries, context);
        workloads += found.size() * problems.size();
        if (workloads > max_maps) {
          scenario.location().fail("a scenario may have at most {} maps", max_maps);
        }
        for (const ProblemConfig& config : problems) {
          settings.push_back({.scenario = name,
                              .seed = context.seed,
                              .problem = config.problem,
                              .parameters = context.parameters,
                              .workloads = found});
          std::ranges::copy(config.parameters, std::back_inserter(settings.back().parameters));
        }
      }
    }
  }
  shorten_path_parameters(settings);
  for (std::set<std::string> titles; Setting & setting : settings) {
    setting.title = labelled(name, at_least(Parameter::Origin::swept, setting.parameters));
    if (!titles.insert(setting.title).second) {
      scenario.location().fail("the sweep has {} twice", setting.title);
    }
  }
  return settings;
}

// Algorithms that give a counter the same name share its column.
std::vector<Column> metrics_of(const Experiment& experiment) {
  constexpr std::size_t most_metrics = 40;
  std::vector<Column> metrics;
  metrics.reserve(most_metrics);
  for (const Metric& metric : experiment.kind->metrics) metrics.push_back(metric.column);
  for (const AlgorithmConfig& config : experiment.algorithms) {
    for (const CounterColumn& counter : config.algorithm.counters) {
      Column column{.name = counter.name, .terminal_heading = counter.name};
      if (counter.unit == CounterUnit::cost) {
        column.unit = Column::Unit::cost;
        column.scale = Column::Scale::linear;
        column.best = Column::Best::neither;
      }
      const auto shared = std::ranges::find(metrics, counter.name, &Column::name);
      if (shared == metrics.end()) {
        metrics.push_back(column);
      } else if (shared->unit != column.unit) {
        config.location.fail("the counter {} is a cost in one algorithm and a count in another",
                             counter.name);
      }
    }
    if (metrics.size() > most_metrics) {
      config.location.fail("the algorithms of an experiment may have at most {} counters",
                           most_metrics - experiment.kind->metrics.size());
    }
  }
  return metrics;
}

void refuse_plugins(const Section& root) {
  for (const char* key : {"plugin", "plugins"}) {
    if (const Field* given = root.find(key)) {
      given->location().fail(
          "an experiment cannot load a plugin, because that would run code; name it on the command "
          "line, with --plugin");
    }
  }
}

// A key that starts with x- is a place for anchors, and means nothing itself.
bool is_for_anchors(const Field& member) { return folded(member.key()).starts_with("x-"); }

void require_known_keys(const Field& document) {
  const std::vector<std::string> keys{"name",     "seed",    "repetitions", "limits",
                                      "baseline", "problem", "scenarios",   "algorithms",
                                      "pictures", "report",  "data"};
  for (const Field& member : document.members()) {
    if (is_for_anchors(member)) continue;
    try {
      find_word("key", member.key(), keys);
    } catch (const std::invalid_argument& unknown) {
      const bool may_be_for_anchors = member.is_mapping() && !nearest_word(member.key(), keys);
      member.location().fail(
          "{}{}", unknown.what(),
          may_be_for_anchors ? "; a key that only holds an anchor must start with x-" : "");
    }
  }
}

// Relative paths start at --data, or else at the key `data`, or else at the file's own folder.
InputFiles input_files_of(const Section& root, const std::optional<fs::path>& data_folder) {
  const fs::path folder = fs::absolute(root.location().file).parent_path();
  const Field* data = root.find("data");
  const fs::path named = data == nullptr ? fs::path() : folder / with_home_folder(data->text());
  if (data_folder) return InputFiles(*data_folder, named);
  return InputFiles(data == nullptr ? folder : named);
}

// Takes a key out of the document, and returns its value as YAML, or nothing if it has no such key.
std::string take_key(const Field& document, std::string_view key) {
  const Section root(document);
  const Field* value = root.find(key);
  if (value == nullptr) return "";
  const std::string text = YAML::Dump(value->node()) + "\n";
  document.node().remove(value->key());
  return text;
}

Experiment read_document(const Field& document, InputFiles& files) {
  const Section root(document);
  refuse_plugins(root);
  require_known_keys(document);

  Experiment experiment;
  experiment.name = read_name(root);
  if (const Field* passes = root.find("repetitions")) {
    experiment.repetitions = passes->integer("repetitions", {1, 1000});
  }
  if (const Field* limits = root.find("limits")) experiment.limits = read_limits(*limits);
  const std::vector<ProblemConfig> problems = read_problem(root.find("problem"), experiment);
  experiment.algorithms =
      read_algorithms(*experiment.kind, root.require("algorithms"), root.find("baseline"), files);
  experiment.metrics = metrics_of(experiment);

  const std::ptrdiff_t algorithm_files = std::ssize(files.all());
  const Parameters seeds = read_seeds(root.find("seed"));
  std::size_t counted_settings = 0;
  std::size_t maps = 0;
  for (std::set<std::string> names; const Field& item : root.require("scenarios").items()) {
    const Section scenario(item);
    scenario.allow_only({"name", "map", "queries"});
    const Field& name = scenario.require("name");
    if (!names.insert(name.text()).second) {
      name.location().fail("two scenarios are named {}", quote(name.text()));
    }
    std::ranges::move(settings_of(*experiment.kind, scenario, seeds, problems, files),
                      std::back_inserter(experiment.settings));
    for (; counted_settings < experiment.settings.size(); ++counted_settings)
      maps += experiment.settings[counted_settings].workloads.size();
    if (counted_settings > max_settings || maps > max_maps_in_all) {
      item.location().fail("an experiment may have at most {} combinations and {} maps",
                           max_settings, max_maps_in_all);
    }
  }

  if (const Field* pictures = root.find("pictures"))
    experiment.pictures = read_pictures(*pictures, experiment);

  experiment.inputs = {files.all().begin(), files.all().end()};
  experiment.scenario_inputs = {files.all().begin() + algorithm_files, files.all().end()};
  return experiment;
}

}  // namespace

Experiment read_experiment(const fs::path& file, const std::optional<fs::path>& data_folder) {
  const Field document = Field::load(file);
  const Section root(document);
  InputFiles files = input_files_of(root, data_folder);
  Experiment experiment = read_document(document, files);
  files.resolve_document();
  for (const Field& member : document.members()) {
    if (is_for_anchors(member) || folded(member.key()) == "data") take_key(document, member.key());
  }
  if (root.find("name") == nullptr) document.node()["name"] = experiment.name;
  if (!experiment.inputs.empty()) document.node()["data"] = files.base().string();
  experiment.resolved_text = YAML::Dump(document.node()) + "\n";
  experiment.has_report_settings = !take_key(document, "report").empty();
  experiment.pictures_text = take_key(document, "pictures");
  for (const char* key : {"algorithms", "baseline", "data"}) take_key(document, key);
  files.shorten_document();
  experiment.measured_text = YAML::Dump(document.node()) + "\n";
  return experiment;
}

Experiment read_experiment(const Field& document, const fs::path& data_folder) {
  InputFiles files(data_folder);
  return read_document(document, files);
}

}  // namespace waymark
