#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "harness/results/folder_lock.hpp"
#include "harness/results/journal.hpp"
#include "harness/results/manifest.hpp"

namespace waymark {

/// The folder that a run writes to, and which it takes only if that mixes no rows that do not
/// belong together.
class ResultFolder {
 public:
  /// Throws an `InputError` if the folder holds anything but this experiment, with these algorithms
  /// or fewer, unless it is a result folder and may be overwritten.
  ResultFolder(std::filesystem::path path, const Experiment& experiment, const Plan& plan,
               FolderLock::Role role, bool overwrite);

  /// Completes the moving of a finished run's files, if that was stopped. Whatever reads a folder
  /// without making a `ResultFolder` of it calls this first.
  static void settle(const std::filesystem::path& folder);

  /// Where the files of the run that was last begun in a folder lie.
  static std::filesystem::path latest_run_in(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Where this run writes: the folder itself, unless that holds a finished run which must stay
  /// whole until this one is.
  [[nodiscard]] const std::filesystem::path& run_folder() const { return run_folder_; }
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }

  /// For what is of no use once the run has finished. It need not exist.
  [[nodiscard]] std::filesystem::path progress_folder() const { return run_folder_ / "progress"; }

  /// Where all steps on the same map share their prepared tables.
  [[nodiscard]] std::filesystem::path table_folder(const PlannedMap& planned) const {
    return progress_folder() / planned.map_digest();
  }

  /// Where a lane notes that a contender could not be prepared for a step.
  [[nodiscard]] std::filesystem::path failure_file(std::size_t map_index,
                                                   std::size_t config) const {
    return progress_folder() / fmt::format("{}-{}", map_index, config);
  }

  [[nodiscard]] JournalWriter journal_writer() const {
    return {run_folder_ / "journal", manifest_.identity};
  }
  [[nodiscard]] Journal journal() const {
    return {run_folder_ / "journal", manifest_.identity, *plan_};
  }

  /// The same, for a run that has done all its work. Throws an `InputError` if any is missing now.
  [[nodiscard]] Journal complete_journal() const;

  /// Copies the work in another folder of the same experiment.
  void take_journal_of(const std::filesystem::path& folder) const;

  /// From now on, no other run may write here.
  void take_alone() { lock_.take({}); }

  /// Says in the manifest that the result files are whole, and puts them in place of any earlier.
  void finish(const RunOutcome& outcome);

 private:
  void go_on_from_unfinished(const Manifest& existing, const Experiment& experiment);
  void go_on_from_finished(const Manifest& finished, const Experiment& experiment);
  void start_addition(const Manifest& finished, const Experiment& experiment);
  void require_more_algorithms_than(const Manifest& existing) const;
  void require_whole_results(const Manifest& existing, const Experiment& experiment) const;
  void start_afresh() const;

  std::filesystem::path path_;
  std::filesystem::path run_folder_ = path_;
  const Plan* plan_;
  Manifest manifest_;
  FolderLock lock_;
};

}  // namespace waymark
