#include <algorithm>
#include <map>
#include <optional>

#include "harness/config/sections.hpp"
#include "scenarios/formats/node_table_file.hpp"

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
  config.label = labelled(name, at_least(Parameter::Origin::given, parameters));
  parameters.insert(parameters.begin(), section.parameter(algorithm_prefix, "name", name));
  if (const Field* own = section.find("label")) {
    config.label = labelled(own->text(), at_least(Parameter::Origin::swept, parameters));
  }
}

}  // namespace

std::size_t find_label(std::string_view kind, const Field& label,
                       const std::vector<std::string>& labels) {
  const auto exact = std::ranges::find(labels, label.text());
  if (exact != labels.end()) return static_cast<std::size_t>(exact - labels.begin());
  return label.location().blame([&] { return find_word(kind, label.text(), labels); });
}

std::vector<AlgorithmConfig> read_algorithms(const ProblemKind& kind, const Field& algorithms,
                                             const Field* baseline, InputFiles& files) {
  const auto is_single = [](const Field& list) {
    return folded(list.key()) == "label" || folded(list.key()) == "baseline";
  };
  std::vector<AlgorithmConfig> configs;
  std::vector<Section> sections;
  NodeTables tables(files);
  for (const Field& item : algorithms.one_or_more()) {
    for (const Section& section :
         (item.is_mapping() ? Section(item) : Section("name", item)).sweep(is_single)) {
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
  const std::size_t common = baseline == nullptr ? 0 : find_label("baseline", *baseline, labels);
  for (std::size_t index = 0; index < configs.size(); ++index) {
    const Field* own = sections[index].find("baseline");
    configs[index].baseline = own == nullptr ? common : find_label("baseline", *own, labels);
  }
  return configs;
}

}  // namespace waymark
