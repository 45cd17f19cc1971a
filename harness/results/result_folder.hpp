#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "harness/results/files.hpp"
#include "harness/results/manifest.hpp"
#include "harness/results/rows.hpp"
#include "harness/results/tally.hpp"

namespace waymark {

/// The folder that a run writes to. Each finished step is saved under `progress/`, so that a run
/// that was stopped can go on.
class ResultFolder {
 public:
  /// Throws an `InputError` if the folder holds anything but this experiment, unless it is a
  /// result folder and may be overwritten.
  ResultFolder(std::filesystem::path path, const Experiment& experiment, bool overwrite);

  /// The number of wrong and crashed rows, if the run has finished.
  [[nodiscard]] std::optional<std::int64_t> faults() const { return manifest_.faults; }

  /// Where all steps on the same map share their prepared tables. It need not exist.
  [[nodiscard]] std::filesystem::path table_folder(const Step& step) const;

  [[nodiscard]] std::filesystem::path recording_stem(const PictureRequest& request) const {
    return path_ / "recordings" / request.name;
  }

  /// Returns nothing unless the step was saved.
  [[nodiscard]] std::optional<Tallies> saved_step(std::size_t step) const;
  void save_step(std::size_t step, const RowTexts& rows, const Tallies& tallies) const;

  void finish(std::size_t step_count, const RowTexts& headers, const std::string& summary,
              std::int64_t faults);

 private:
  [[nodiscard]] std::filesystem::path step_file(std::size_t step, std::string_view extension) const;
  void require_same_experiment(const Manifest& existing) const;
  void take_report_settings(const Experiment& experiment) const;
  void start_afresh(const Experiment& experiment) const;

  std::filesystem::path path_;
  std::size_t contender_count_;
  /// Empty if the problem has none.
  std::string detail_file_;
  Manifest manifest_;
  FolderLock lock_;
};

}  // namespace waymark
