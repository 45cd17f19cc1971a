#include "harness/results/result_files.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "harness/model/path_file.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/plugins/plugins.hpp"
#include "harness/results/run_warnings.hpp"
#include "harness/run/warnings.hpp"

namespace waymark {
namespace {

// A CSV file that takes the place of an earlier one only when it is published.
template <class Source>
class CsvFile {
 public:
  CsvFile(const std::filesystem::path& file, CsvTable<Source> table)
      : draft_(file), table_(std::move(table)) {
    table_.write_headings(draft_.stream());
  }

  void add(const Source& source) { table_.fill(row_, source).write_to(draft_.stream()); }
  FileDraft& draft() { return draft_; }

 private:
  FileDraft draft_;
  CsvTable<Source> table_;
  CsvRow row_;
};

// Writes all CSV files in one pass through the journal.
class ResultWriter {
 public:
  ResultWriter(const Experiment& experiment, const Journal& journal,
               const std::filesystem::path& folder)
      : experiment_(&experiment),
        journal_(&journal),
        results_(folder / "results.csv", result_table(experiment)),
        passes_(folder / "passes.csv", pass_table(experiment)),
        preparations_(folder / "preparations.csv", preparation_table()),
        summary_(folder / "summary.csv", summary_file_table(experiment)),
        warnings_(experiment) {
    if (const std::string& name = experiment.kind->details.name; !name.empty())
      details_.emplace(folder / name, detail_table(experiment, experiment.kind->details.columns));
    if (has_path_file(experiment)) paths_.emplace(folder / path_file, path_file_table(experiment));
  }

  /// `maps` are those of one setting, and `first` is the index of the first of them in the plan.
  SettingSummary add_setting(std::span<const PlannedMap> maps, std::size_t first) {
    const Setting& setting = *maps[0].setting;
    SettingTally tally(*experiment_, setting,
                       journal_->algorithms_that_answered(first, first + maps.size()));
    for (std::size_t map_index = first; const PlannedMap& planned : maps) {
      journal_->for_each_query(map_index++,
                               [&](const QueryFacts& query, std::span<const SavedRow> rows) {
                                 add_query(planned, query, rows);
                                 tally.add(query, rows);
                               });
      for (std::size_t index = 0; const MapCosts& costs : tally.end_map(planned)) {
        const RowOwner owner{&setting, &experiment_->algorithms[index++]};
        if (costs.preparation)
          preparations_.add({owner, planned.workload, *costs.preparation, costs.bytes});
      }
    }
    SettingSummary summary = std::move(tally).result();
    for (std::size_t index = 0; index < summary.tallies.size(); ++index) {
      if (summary.tallies[index].maps > 0)
        summary_.add({{&setting, &experiment_->algorithms[index]}, &summary, index});
    }
    return summary;
  }

  void publish_files() {
    std::vector drafts{&results_.draft(), &passes_.draft(), &preparations_.draft(),
                       &summary_.draft()};
    if (details_) drafts.push_back(&details_->draft());
    if (paths_) drafts.push_back(&paths_->draft());
    for (FileDraft* draft : drafts) draft->close();
    for (FileDraft* draft : drafts) draft->publish();
  }

  [[nodiscard]] const Warnings& warnings() const { return warnings_; }
  [[nodiscard]] const std::map<std::string, std::string>& cpu_by_host() const {
    return cpu_by_host_;
  }

 private:
  void add_query(const PlannedMap& planned, const QueryFacts& query,
                 std::span<const SavedRow> rows) {
    std::set<std::pair<std::size_t, std::size_t>> timed_again;
    for (const SavedRow& saved : rows) {
      if (saved.row == nullptr) continue;
      const AlgorithmConfig& config = experiment_->algorithms[saved.part->config_index];
      QueryRow source{{planned.setting, &config},
                      planned.workload,
                      &query,
                      saved.row,
                      saved.batch->unit,
                      saved.batch->unit_name,
                      saved.batch->host,
                      saved.addition};
      results_.add(source);
      passes_.add(source);
      add_rows(details_, source, saved.row->details);
      add_rows(paths_, source, saved.row->paths);
      note_part(planned, saved);

      // An algorithm that was added later had its baseline timed again beside it.
      if (rows[config.baseline].addition == saved.addition) continue;
      source.config = &experiment_->algorithms[config.baseline];
      source.row = saved.beside(config.baseline);
      warn_of_other_build(planned, saved, rows[config.baseline], source.row);
      if (source.row != nullptr && timed_again.emplace(config.baseline, saved.addition).second)
        passes_.add(source);
    }
  }

  // `beside` is the baseline's row from the same passes as `saved`, if there is one.
  void warn_of_other_build(const PlannedMap& planned, const SavedRow& saved,
                           const SavedRow& baseline, const Row* beside) {
    if (baseline.row == nullptr) return;
    if (baseline.addition > saved.addition && saved.starts_its_part()) {
      warnings_.add(planned, saved.part->config_index,
                    "its baseline was redone without it, so its speed-up compares the times of two "
                    "runs; --redo times it beside the baseline again");
    }
    const auto& kept = baseline.row->result;
    if (beside != nullptr && beside->result && kept && beside->result != kept &&
        planned.setting->problem->is_repeatable()) {
      warnings_.add(planned, baseline.part->config_index,
                    "its rows are from an earlier build, which gave other costs or counts; --redo "
                    "replaces them");
    }
  }

  static void add_rows(std::optional<CsvFile<QueryRow>>& file, QueryRow source,
                       const std::vector<std::string>& rows) {
    for (const std::string& cells : rows) {
      source.detail = cells;
      if (file) file->add(source);
    }
  }

  void note_part(const PlannedMap& planned, const SavedRow& saved) {
    cpu_by_host_.try_emplace(saved.batch->host, saved.batch->cpu);
    if (!saved.starts_its_part()) return;
    for (const std::string& text : saved.part->warnings)
      warnings_.add(planned, saved.part->config_index, text);
  }

  const Experiment* experiment_;
  const Journal* journal_;
  CsvFile<QueryRow> results_;
  std::optional<CsvFile<QueryRow>> details_;
  std::optional<CsvFile<QueryRow>> paths_;
  CsvFile<QueryRow> passes_;
  CsvFile<PreparationRow> preparations_;
  CsvFile<SummaryRow> summary_;
  Warnings warnings_;
  std::map<std::string, std::string> cpu_by_host_;
};

RunOutcome outcome_of(const Plan& plan, const RunSummary& summary, const ResultWriter& writer) {
  RunOutcome outcome{.cpu_by_host = writer.cpu_by_host(), .warnings = plan.warnings};
  for (const Plugin& plugin : loaded_plugins()) {
    if (!plugin.is_optimised) outcome.warnings.push_back(warning_of_no_optimisation(plugin));
  }
  std::ranges::copy(summary.warnings, std::back_inserter(outcome.warnings));
  for (const SettingSummary& setting : summary.settings) {
    for (const Tally& tally : setting.tallies) outcome.faults += tally.faults();
    if (was_busy(setting)) outcome.busy_settings.push_back(setting.setting->title);
  }
  return outcome;
}

}  // namespace

RunSummary write_result_files(const Experiment& experiment, const Plan& plan,
                              const Journal& journal, ResultFolder& folder) {
  ResultWriter writer(experiment, journal, folder.run_folder());
  RunSummary summary;
  for (std::size_t first = 0; const Setting& setting : experiment.settings) {
    const std::size_t count = setting.workloads.size();
    summary.settings.push_back(
        writer.add_setting(std::span(plan.maps).subspan(first, count), first));
    first += count;
  }
  writer.publish_files();
  summary.warnings = writer.warnings().lines();
  std::ranges::move(warnings_about(summary.settings), std::back_inserter(summary.warnings));
  folder.finish(outcome_of(plan, summary, writer));
  return summary;
}

}  // namespace waymark
