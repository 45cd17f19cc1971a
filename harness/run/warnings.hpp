#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Collects warnings about algorithms on maps, so that each is given only once for a scenario.
class Warnings {
 public:
  explicit Warnings(const Experiment& experiment) : experiment_(&experiment) {}

  /// An empty text is no warning.
  void add(const PlannedMap& planned, std::size_t config_index, const std::string& text);

  /// Returns a line for each warning. It names the algorithms and the scenario, and the maps too
  /// unless the warning holds on all of them.
  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  struct Scope {
    std::set<std::size_t> configs;
    std::set<std::string_view> maps;
  };

  const Experiment* experiment_;
  /// The key is the scenario's name and the warning's text.
  std::map<std::pair<std::string, std::string>, Scope> scopes_;
};

}  // namespace waymark
