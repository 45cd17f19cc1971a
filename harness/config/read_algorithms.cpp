#include <algorithm>
#include <map>
#include <optional>

#include "harness/config/sections.hpp"
#include "harness/config/series.hpp"
#include "scenarios/formats/node_table_file.hpp"
#include "scenarios/yaml/labels.hpp"

namespace waymark {
namespace {

// The number is limited because each algorithm needs a worker process and a socket.
constexpr std::size_t max_configs = 500;

constexpr std::string_view algorithm_prefix = "algorithm.";

Algorithm algorithm_for(const ProblemKind& kind, const Field& name) {
  const Algorithm* named = nullptr;
  try {
    named = &Algorithms::find(name.text());
  } catch (const std::invalid_argument& unknown) {
    if (name.text().find('(') != std::string::npos) {
      name.location().fail(
          "{} is not an algorithm's name; write either astar(weight=2) as the whole item, or "
          "{{name: astar, weight: 2}}",
          quote(name.text()));
    }
    name.location().fail("{}; one from a plugin needs --plugin", unknown.what());
  }
  if (named->problem == kind.name) return *named;
  auto adapted = kind.adapt ? kind.adapt(*named) : std::nullopt;
  if (!adapted) {
    name.location().fail("{} needs 'problem: {{kind: {}}}', but this experiment's is {}",
                         named->name, named->problem, kind.name);
  }
  return *std::move(adapted);
}

// Loads the node tables that options name. It reads each file once, however many algorithms use it.
class NodeTables {
 public:
  explicit NodeTables(InputFiles& files) : files_(&files) {}

  void attach_to(AlgorithmConfig& config, const Section& section) {
    for (Parameter& parameter : config.parameters) {
      const std::string key = parameter.name.substr(algorithm_prefix.size());
      const auto option = std::ranges::find(config.algorithm.options, key, &Option::name);
      if (!std::holds_alternative<NodeTableFile>(option->domain)) continue;
      Parameters resolved;
      const auto file = files_->find_one(section, algorithm_prefix, key, resolved);
      parameter = resolved[0];
      auto& table = tables_[file];
      if (!table) table = std::make_shared<const NodeTable>(read_node_table(file));
      config.options.attach(key, table);
      config.files.push_back(file);
    }
  }

 private:
  InputFiles* files_;
  std::map<std::filesystem::path, std::shared_ptr<const NodeTable>> tables_;
};

AlgorithmConfig read_config(const ProblemKind& kind, const Section& section) {
  const Algorithm algorithm =
      algorithm_for(kind, section.require(section.one_of({"name"}, "{name: astar, weight: 2}")));
  section.allow_only({"name", "label", "baseline"}, algorithm.options);
  Parameters parameters;
  Options options = section.read(algorithm.options, algorithm_prefix, parameters);
  return {.label = "",
          .algorithm = algorithm,
          .options = std::move(options),
          .parameters = parameters,
          .location = section.location()};
}

void add_name_and_label(AlgorithmConfig& config, const Section& section) {
  Parameters& parameters = config.parameters;
  const std::string& name = config.algorithm.name;
  Parameters given = at_least(Parameter::Origin::given, parameters);
  config.label = labelled(name, given);
  std::erase_if(given,
                [](const Parameter& each) { return each.origin == Parameter::Origin::swept; });
  config.series = labelled(name, given);
  parameters.insert(parameters.begin(), section.parameter(algorithm_prefix, "name", name));
  if (const Field* own = section.find("label")) {
    config.label = labelled(own->text(), at_least(Parameter::Origin::swept, parameters));
    config.series = own->text();
    config.has_own_label = true;
  }
}

// An item is a name, a label such as astar(weight=2), or a mapping.
Section section_of_algorithm(const Field& item) {
  if (!item.is_mapping() && !item.is_list()) {
    if (const std::string yaml = label_as_mapping(item.text()); yaml != item.text())
      item.rewrite(yaml);
  }
  return item.is_mapping() ? Section(item) : Section("name", item);
}

}  // namespace

std::vector<AlgorithmConfig> read_algorithms(const ProblemKind& kind, const Field& algorithms,
                                             const Field* baseline, InputFiles& files) {
  const auto is_single = [](const Field& list) {
    return folded(list.key()) == "label" || folded(list.key()) == "baseline";
  };
  std::vector<AlgorithmConfig> configs;
  std::vector<Section> sections;
  NodeTables tables(files);
  for (const Field& item : algorithms.one_or_more()) {
    for (const Section& section : section_of_algorithm(item).sweep(is_single)) {
      tables.attach_to(configs.emplace_back(read_config(kind, section)), section);
      if (configs.size() > max_configs) {
        item.location().fail("an experiment may have at most {} algorithms, sweeps included",
                             max_configs);
      }
      sections.push_back(section);
    }
  }
  shorten_path_parameters(configs);
  std::vector<std::string> labels;
  for (AlgorithmConfig& config : configs) {
    add_name_and_label(config, sections[labels.size()]);
    if (std::ranges::count(labels, config.label) > 0) {
      config.location.fail("two algorithms are labelled {}; drop one, or give it a 'label'",
                           quote(config.label));
    }
    labels.push_back(config.label);
  }
  const auto series_called = [&](const Field& name) {
    return name.location().blame([&] { return configs_called("baseline", name.text(), configs); });
  };
  const auto common = baseline == nullptr ? std::vector<std::size_t>{0} : series_called(*baseline);
  for (std::size_t index = 0; AlgorithmConfig & config : configs) {
    const Field* own = sections[index++].find("baseline");
    const std::vector<std::size_t> series = own == nullptr ? common : series_called(*own);
    config.baseline =
        config.location.blame([&] { return counterpart_in(series, config, configs); });
  }
  return configs;
}

}  // namespace waymark
