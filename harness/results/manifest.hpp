#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/results/builds.hpp"
#include "harness/results/identity.hpp"

namespace waymark {

/// What is known of a run once it has finished.
struct RunOutcome {
  /// The number of wrong and crashed rows.
  std::int64_t faults = 0;
  std::map<std::string, std::string> cpu_by_host;
  std::vector<std::string> warnings;
  /// The titles of the settings that were timed on a busy machine.
  std::vector<std::string> busy_settings{};
};

/// The text of `manifest.yaml`: what is needed to trust and to repeat a run.
struct Manifest {
  Identity identity;
  std::string text;
  std::string started;
  /// The algorithms' labels, in the order of `identity.algorithms`.
  std::vector<std::string> labels;
  /// Each label is in just one of these. The last is the build that this manifest describes.
  std::vector<Build> builds;
  std::string journal_format;
  /// The number of wrong and crashed rows, once the run has finished.
  std::optional<std::int64_t> faults{};
  /// The hash of `results.csv`, once the run has finished.
  std::string results_hash{};
  /// These are set if this run adds algorithms to an earlier one: the hashes of the algorithms and
  /// plugins that had finished before, and the labels of all algorithms added since the first run.
  std::vector<std::string> finished_algorithms{};
  std::set<std::string> finished_plugins{};
  std::vector<std::string> added_labels{};
  /// The labels of the algorithms that this run does again, with --redo.
  std::set<std::string> redone_labels{};
  /// The name of its problem's detail file. Only a manifest that was read from a file has this.
  std::string detail_file{};

  static Manifest of(const Experiment& experiment);

  /// Returns nothing unless the file is a manifest of Waymark's.
  static std::optional<Manifest> read(const std::filesystem::path& file);

  /// Reads the manifest of a result folder. Throws an `InputError` if `folder` has none.
  static Manifest in_folder(const std::filesystem::path& folder);

  [[nodiscard]] bool is_redo() const { return !redone_labels.empty(); }

  /// Whether this run goes on from a finished one, as a redo does too.
  [[nodiscard]] bool is_addition() const { return !finished_algorithms.empty() || is_redo(); }

  /// Whether the folder that has this as its `manifest.yaml` holds the files of a finished run. In
  /// format 1, an addition replaced the manifest at its start and the files only at its end.
  [[nodiscard]] bool has_results() const { return faults || is_addition(); }

  /// The identity that a later run must match. It leaves out the algorithms and plugins of an
  /// unfinished addition, which the user may still change.
  [[nodiscard]] Identity binding_identity() const;

  /// Returns a copy that records that this run keeps the finished rows of `earlier`, but for those
  /// of the `redone` labels.
  [[nodiscard]] Manifest extending(const Manifest& earlier,
                                   const std::set<std::string>& redone = {}) const;
  [[nodiscard]] bool is_new(std::size_t config_index) const;

  /// Returns a copy that records that the run has finished. `hash` is the hash of `results.csv`.
  [[nodiscard]] Manifest finished(const RunOutcome& outcome, const std::string& hash) const;
};

}  // namespace waymark
