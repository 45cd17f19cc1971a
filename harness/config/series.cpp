#include "harness/config/series.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "algorithms/support/words.hpp"
#include "scenarios/yaml/labels.hpp"

namespace waymark {
namespace {

// The value may be a default. It is empty if the algorithm has no such option.
std::string option_value(const AlgorithmConfig& config, const std::string& key) {
  for (const Parameter& parameter : config.parameters) {
    if (folded(parameter.name) == "algorithm." + key) return parameter.value;
  }
  return "";
}

}  // namespace

std::vector<std::size_t> configs_called(std::string_view kind, const std::string& name,
                                        const std::vector<AlgorithmConfig>& configs) {
  const std::vector<std::string> labels = labels_of(configs);
  if (auto found = labels_called(name, labels); !found.empty()) return found;
  std::vector<std::string> known = labels;
  for (const AlgorithmConfig& config : configs) {
    if (std::ranges::count(known, config.series) == 0) known.push_back(config.series);
  }
  return labels_called(known[find_word(kind, name, known)], labels);
}

std::size_t counterpart_in(const std::vector<std::size_t>& series, const AlgorithmConfig& config,
                           const std::vector<AlgorithmConfig>& configs) {
  std::vector<std::size_t> alike = series;
  const AlgorithmConfig& first = configs[series[0]];
  for (const auto& option : Label::of(first.label).options) {
    const std::string& key = option.first;
    const auto value_of = [&](std::size_t index) { return option_value(configs[index], key); };
    if (std::ranges::count(series, value_of(series[0]), value_of) == std::ssize(series)) continue;
    std::vector<std::size_t> same;
    std::ranges::copy_if(alike, std::back_inserter(same), [&](std::size_t index) {
      return value_of(index) == option_value(config, key);
    });
    if (!same.empty()) {
      alike = same;
    } else if (Label::of(config.label).options.contains(key)) {
      throw std::invalid_argument(
          fmt::format("the baseline {} is not run at {}={}, so {} has none to be compared with; "
                      "add that value, "
                      "or name one label as its baseline",
                      first.series, key, option_value(config, key), config.label));
    }
  }
  return alike[0];
}

}  // namespace waymark
