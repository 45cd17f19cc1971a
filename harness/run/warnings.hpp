#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Gathers what is said of algorithms on maps, so that each warning is given once for a scenario.
class Warnings {
 public:
  explicit Warnings(const Experiment& experiment) : experiment_(&experiment) {}

  /// An empty text is no warning.
  void add(const PlannedMap& planned, std::size_t config, const std::string& text);

  /// Each names its algorithms and its scenario, and the maps too unless it holds on all.
  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  struct Scope {
    std::set<std::size_t> configs;
    std::set<std::string_view> maps;
  };

  const Experiment* experiment_;
  /// By scenario and text.
  std::map<std::pair<std::string, std::string>, Scope> scopes_;
};

}  // namespace waymark
