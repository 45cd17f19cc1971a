#pragma once

#include <filesystem>

#include "harness/results/folder_lock.hpp"
#include "harness/results/journal.hpp"
#include "harness/results/manifest.hpp"

namespace waymark {

/// The folder that a run writes to. It refuses to mix rows of runs that do not belong together.
class ResultFolder {
 public:
  /// Throws an `InputError` if the folder holds anything but this experiment, with these algorithms
  /// or fewer, unless it is a result folder and may be overwritten. `redo` has the values of
  /// --redo.
  ResultFolder(std::filesystem::path path, const Experiment& experiment, const Plan& plan,
               FolderLock::Role role, bool overwrite, const std::vector<std::string>& redo = {});

  /// Finishes moving a finished run's files into place, if that was interrupted. Code that reads a
  /// folder without constructing a `ResultFolder` must call this first.
  static void settle(const std::filesystem::path& folder);

  /// Where the files of the run that was last begun in a folder lie.
  static std::filesystem::path latest_run_in(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Where this run writes. That is `path()`, unless it holds a finished run, which must stay
  /// intact until this one has finished. This run then writes to a subfolder.
  [[nodiscard]] const std::filesystem::path& run_folder() const { return run_folder_; }
  [[nodiscard]] const Manifest& manifest() const { return manifest_; }

  /// The folder for files that are needed only until the run has finished. It need not exist.
  [[nodiscard]] std::filesystem::path progress_folder() const { return run_folder_ / "progress"; }

  /// The folder in which all planned maps with the same digest share their prepared tables.
  [[nodiscard]] std::filesystem::path table_folder(const PlannedMap& planned) const {
    return progress_folder() / planned.map_digest();
  }

  /// The file through which a job tells the others that an algorithm's preparation failed on a map.
  [[nodiscard]] std::filesystem::path failure_file(std::size_t map_index,
                                                   std::size_t config_index) const {
    return progress_folder() / fmt::format("{}-{}", map_index, config_index);
  }

  [[nodiscard]] JournalWriter journal_writer() const {
    return {run_folder_ / "journal", manifest_.identity, *plan_};
  }
  [[nodiscard]] Journal journal() const {
    return {run_folder_ / "journal", manifest_.identity, *plan_};
  }

  /// Returns the journal of a run that has done all its work. Throws an `InputError` if any is
  /// missing.
  [[nodiscard]] Journal complete_journal() const;

  /// Copies in the journal of another result folder of the same experiment.
  void take_journal_of(const std::filesystem::path& folder) const;

  /// From now on, no other run may write here.
  void lock_exclusively() { lock_.take({}); }

  /// Records in the manifest that the result files are complete, and moves them in place of any
  /// earlier run's.
  void finish(const RunOutcome& outcome);

 private:
  void go_on_from_unfinished(const Manifest& existing);
  void go_on_from_finished(const Manifest& finished, const Experiment& experiment);
  void start_addition(const Manifest& finished);
  void start_redo(const Manifest& finished, const Experiment& experiment,
                  const std::vector<std::string>& names);
  void require_finished_rows_in(const std::filesystem::path& journal) const;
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
