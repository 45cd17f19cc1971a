#include "harness/results/identity.hpp"

#include <algorithm>

#include "harness/model/problem_kind.hpp"
#include "harness/plugins/plugins.hpp"
#include "harness/system/sha256.hpp"

namespace waymark {
namespace {

std::string descriptor_hash(const ProblemKind& kind, const AlgorithmConfig& config) {
  std::string text;
  for (const Parameter& parameter : config.parameters)
    text += fmt::format("{}={:?} ", parameter.name, parameter.value);
  for (const CounterColumn& counter : config.algorithm.counters)
    text += fmt::format("{}:{} ", counter.name, static_cast<int>(counter.unit));
  for (const Metric& metric : kind.metrics) text += metric.column.name + " ";
  for (const Column& column : kind.details.columns) text += column.name + " ";
  return sha256_of(text).substr(0, 16);
}

}  // namespace

Identity Identity::of(const Experiment& experiment, const FileHashes& hashes) {
  const auto contents_of = [&](const std::vector<std::filesystem::path>& files) {
    std::string text;
    for (const std::filesystem::path& file : files)
      text += file.filename().string() + hashes.at(file);
    return text;
  };
  Identity identity{.experiment = sha256_of(experiment.measured_text),
                    .inputs = sha256_of(contents_of(experiment.scenario_inputs)),
                    .program = program_hash(),
                    .plugins = {},
                    .algorithms = {}};
  for (const Plugin& plugin : loaded_plugins()) identity.plugins.insert(plugin.sha256);
  for (const AlgorithmConfig& config : experiment.algorithms) {
    std::string text =
        fmt::format("{:?} {:?} {:?}", config.label, experiment.algorithms[config.baseline].label,
                    contents_of(config.files));
    for (const Parameter& parameter : at_least(Parameter::Origin::given, config.parameters))
      text += fmt::format(" {}={:?}", parameter.name, parameter.value);
    identity.algorithms.push_back(sha256_of(text).substr(0, 16));
    identity.descriptors.push_back(descriptor_hash(*experiment.kind, config));
  }
  return identity;
}

bool Identity::has_the_builds_of(const Identity& earlier) const {
  return program == earlier.program && std::ranges::includes(plugins, earlier.plugins);
}

std::string Identity::objection_to(const Identity& earlier) const {
  if (earlier.program != program) return "holds results from a different build of Waymark";
  if (earlier.experiment != experiment) return "holds the results of a different experiment";
  if (earlier.inputs != inputs) return "holds results for input files that have changed since";
  if (!std::ranges::includes(plugins, earlier.plugins))
    return "holds results from other plugins, or from another build of one";
  if (std::ranges::all_of(earlier.algorithms, [&](const std::string& key) {
        return std::ranges::count(algorithms, key) > 0;
      }))
    return "";
  return "holds the results of a different experiment, with an algorithm that this one lacks, or "
         "has with another label, option, table or baseline";
}

}  // namespace waymark
