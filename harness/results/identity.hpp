#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "harness/model/experiment.hpp"

namespace waymark {

using FileHashes = std::map<std::filesystem::path, std::string>;

/// The hashes that say whether two runs are the same experiment.
struct Identity {
  std::string experiment;
  std::string inputs;
  std::string program;
  std::set<std::string> plugins;
  /// One for each contender.
  std::vector<std::string> algorithms;

  /// Where the files lie is left out, so that shards may run on machines that have them elsewhere.
  static Identity of(const Experiment& experiment, const FileHashes& hashes);

  /// Why this run cannot take over the rows of that one, as in "holds ...". It can if it only adds
  /// algorithms and plugins.
  [[nodiscard]] std::string objection_to(const Identity& earlier) const;
};

}  // namespace waymark
