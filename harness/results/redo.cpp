#include "harness/results/redo.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "algorithms/support/words.hpp"
#include "harness/config/series.hpp"
#include "harness/system/processes.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/yaml/labels.hpp"

namespace waymark {
namespace {

std::vector<std::size_t> configs_to_redo(const std::string& name, const Experiment& experiment) {
  std::vector<std::size_t> configs = labels_called(name, experiment.labels());
  if (!configs.empty()) return configs;
  for (std::size_t index = 0; index < experiment.algorithms.size(); ++index) {
    if (folded(experiment.algorithms[index].algorithm.name) == folded(name))
      configs.push_back(index);
  }
  return configs.empty() ? configs_called("algorithm", name, experiment.algorithms) : configs;
}

}  // namespace

std::set<std::string> labels_to_redo(const std::vector<std::string>& names,
                                     const Experiment& experiment,
                                     const std::vector<std::string>& earlier_labels) {
  const std::vector<std::string> present = experiment.labels();
  std::set<std::string> labels;
  for (const std::string& name : names) {
    for (const std::size_t index : configs_to_redo(name, experiment)) labels.insert(present[index]);
    if (std::ranges::count(present, name) > 0) continue;
    for (const std::size_t index : labels_called(name, earlier_labels)) {
      if (std::ranges::count(present, earlier_labels[index]) == 0)
        labels.insert(earlier_labels[index]);
    }
  }
  return labels;
}

std::string objection_to_redo(const Manifest& own, const Manifest& finished,
                              const std::set<std::string>& redone) {
  if (finished.journal_format != own.journal_format)
    return "holds results from a release of Waymark whose journal this one cannot read";
  Identity kept = own.identity;
  kept.experiment = finished.identity.experiment;
  kept.inputs = finished.identity.inputs;
  if (std::string why = own.identity.objection_to(kept); !why.empty()) return why;

  std::vector<std::string> changed;
  for (std::size_t index = 0; index < finished.labels.size(); ++index) {
    const std::string& label = finished.labels[index];
    if (redone.contains(label)) continue;
    const auto place =
        static_cast<std::size_t>(std::ranges::find(own.labels, label) - own.labels.begin());
    if (place == own.labels.size())
      return fmt::format("holds rows of {}, which this experiment lacks", label);
    if (own.identity.algorithms[place] != finished.identity.algorithms.at(index) ||
        own.identity.descriptors[place] != finished.identity.descriptors.at(index))
      changed.push_back(label);
  }
  if (changed.empty()) return "";
  return fmt::format(
      "holds rows of {}, whose options, defaults, counters or baseline have changed, and which "
      "--redo must therefore name too",
      fmt::join(changed, ", "));
}

std::string suggested_redo(const Experiment& experiment, const Identity& earlier) {
  std::vector<std::string> words;
  for (const Plugin& plugin : loaded_plugins()) {
    if (earlier.plugins.contains(plugin.sha256) || earlier.program != program_hash()) continue;
    for (const AlgorithmConfig& config : experiment.algorithms) {
      if (plugin.algorithms.contains(config.algorithm.name) &&
          std::ranges::count(words, config.series) == 0)
        words.insert(words.end(), {"--redo", config.series});
    }
  }
  return words.empty() ? "--redo NAME" : shell_line(words);
}

}  // namespace waymark
