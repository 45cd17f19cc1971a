#include "harness/cli/finish_run.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "harness/cli/report_settings.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/pictures/run_pictures.hpp"
#include "harness/results/result_files.hpp"
#include "harness/results/succession.hpp"
#include "harness/terminal/progress_bar.hpp"
#include "harness/terminal/summary_table.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

void print_summary(const Experiment& experiment, const RunSummary& summary) {
  fmt::print("{}\n", summary_table(experiment, summary.settings));
  for (const std::string& warning : summary.warnings) fmt::print("{}\n", warning);
}

std::filesystem::path page_in(const std::filesystem::path& folder) {
  return folder / "report" / "index.html";
}

bool has_current_report(const std::filesystem::path& folder) {
  const std::filesystem::path page = page_in(folder);
  if (!std::filesystem::exists(page)) return false;
  const std::array<const char*, 3> sources{"experiment.yaml", "manifest.yaml", pictures_record};
  return std::ranges::none_of(sources, [&](const char* source) {
    return std::filesystem::exists(folder / source) &&
           std::filesystem::last_write_time(page) <
               std::filesystem::last_write_time(folder / source);
  });
}

// Says where the report is, or that an old one has been left as it was.
void print_kept_report(const std::filesystem::path& folder) {
  if (!std::filesystem::exists(page_in(folder))) return;
  if (has_current_report(folder)) {
    fmt::print("Report: {}\n", page_in(folder).string());
    return;
  }
  fmt::print(stderr, "note: {} is out of date; to draw it again: {}\n", page_in(folder).string(),
             command_with({"report", folder}));
}

void record_pictures_again(const Experiment& experiment, Plan& plan, const ResultFolder& folder) {
  const Journal journal = folder.journal();
  if (!journal.missing().empty()) {
    Location{folder.path()}.fail(
        "this folder has lost part of its journal, from which other pictures would be chosen; "
        "'waymark repeat --picture' draws one without it");
  }
  fmt::print("The pictures have changed, and are recorded again.\n");
  record_pictures(experiment, plan, journal, folder);
  std::filesystem::remove_all(folder.progress_folder());
}

// The results are complete by now, so a failure to draw the report is only printed. Throwing would
// hide the count of wrong and crashed rows.
bool try_to_draw_report(const std::filesystem::path& folder) {
  try {
    if (draw_report({folder})) return true;
  } catch (const InputError& error) {
    fmt::print(stderr, "waymark: {}\n", error.what());
  }
  fmt::print(stderr, "waymark: the report of {} was not drawn\n", folder.string());
  return false;
}

}  // namespace

Experiment experiment_in(const std::filesystem::path& file, const CommandLine& line) {
  std::optional<std::filesystem::path> data;
  if (line.has("data")) data = line.flags.at("data");
  if (data && !std::filesystem::is_directory(*data)) Location{*data}.fail("--data names no folder");
  Experiment experiment = read_experiment(file, data);
  hold_steady(experiment.inputs);
  return experiment;
}

Plan checked_plan(const Experiment& experiment) {
  ProgressBar bar;
  return make_plan(experiment, [&](double share) { bar.show(share, "checking the input"); });
}

ExitStatus finish_run(const Experiment& experiment, Plan& plan, ResultFolder& folder,
                      const CommandLine& line) {
  if (!folder.manifest().faults) {
    const Journal journal = folder.complete_journal();
    record_pictures(experiment, plan, journal, folder);
    print_summary(experiment, write_result_files(experiment, plan, journal, folder));
  } else if (!has_current_pictures(experiment, folder)) {
    record_pictures_again(experiment, plan, folder);
  }
  plan.held_map.reset();
  fmt::print("Results: {}\n", (folder.path() / "results.csv").string());
  const bool keeps_report = line.has("no-report") || has_current_report(folder.path());
  if (keeps_report) print_kept_report(folder.path());
  const bool is_drawn = keeps_report || try_to_draw_report(folder.path());
  if (const std::int64_t faults = folder.manifest().faults.value_or(0); faults > 0) {
    fmt::print(stderr, "waymark: {} rows of results.csv are wrong or crashed\n", faults);
    return ExitStatus::algorithm_fault;
  }
  return is_drawn ? ExitStatus::done : ExitStatus::bad_input;
}

}  // namespace waymark
