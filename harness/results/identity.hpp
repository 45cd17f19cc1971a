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
  /// A hash for each algorithm, of its label, baseline, options and input files.
  std::vector<std::string> algorithms;
  /// A hash for each algorithm, of what another build may have changed besides its code: the
  /// defaults of its options, its counters, and the columns of the problem.
  std::vector<std::string> descriptors{};

  /// The files' folders are left out, so that shards may run on machines that keep them elsewhere.
  static Identity of(const Experiment& experiment, const FileHashes& hashes);

  [[nodiscard]] bool has_the_builds_of(const Identity& earlier) const;

  /// Says why this run cannot reuse the rows of `earlier`, as in "holds ...". The text is empty if
  /// the two are the same, or if this run only adds algorithms and plugins.
  [[nodiscard]] std::string objection_to(const Identity& earlier) const;
};

}  // namespace waymark
