#include "scenarios/yaml/parameters.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace waymark {

std::string labelled(const std::string& stem, const Parameters& parameters) {
  const auto key_of = [](const Parameter& each) {
    return each.name.substr(each.name.rfind('.') + 1);
  };
  std::vector<std::string> settings;
  for (const Parameter& parameter : parameters) {
    const std::string key = key_of(parameter);
    const bool is_ambiguous = std::ranges::count(parameters, key, key_of) > 1;
    settings.push_back(fmt::format("{}={}", is_ambiguous ? parameter.name : key, parameter.value));
  }
  return settings.empty() ? stem : fmt::format("{}({})", stem, fmt::join(settings, ", "));
}

Parameters at_least(Parameter::Origin origin, const Parameters& parameters) {
  Parameters chosen;
  std::ranges::copy_if(parameters, std::back_inserter(chosen),
                       [&](const Parameter& parameter) { return parameter.origin >= origin; });
  return chosen;
}

}  // namespace waymark
