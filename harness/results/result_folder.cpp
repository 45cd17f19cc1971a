#include "harness/results/result_folder.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "harness/model/path_file.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/results/experiment_copy.hpp"
#include "harness/results/redo.hpp"
#include "harness/results/succession.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_strange_folder(const fs::path& folder) {
  Location{folder}.fail(
      "this is not empty, and is no result folder, so it is never replaced; choose another with "
      "--out");
}

[[noreturn]] void refuse_results(const fs::path& folder, std::string_view what,
                                 std::string_view link = "; ") {
  Location{folder}.fail(
      "this folder {}{}choose another with --out, or replace it by a whole run with --overwrite",
      what, link);
}

[[noreturn]] void refuse_for_unfinished_run(const fs::path& folder) {
  refuse_results(folder, fmt::format("holds another run that has not finished, in {}",
                                     successor_folder(folder).filename().string()));
}

// Creates the folder if need be. A folder with foreign files is refused here, before a lock file is
// put in it.
fs::path checked_folder(fs::path folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) Location{folder}.fail("cannot be made a folder: {}", error.message());
  if (!fs::is_empty(folder) && !fs::exists(folder / FolderLock::file_name) &&
      !Manifest::read(folder / "manifest.yaml")) {
    refuse_strange_folder(folder);
  }
  return folder;
}

// A run may have been killed before its manifest was whole.
bool holds_only_a_start(const fs::path& folder) {
  return std::ranges::all_of(fs::directory_iterator(folder), [](const fs::directory_entry& file) {
    return file.path().filename() == FolderLock::file_name ||
           file.path().filename() == "manifest.yaml.part";
  });
}

bool have_same_algorithms(const Identity& one, const Identity& other) {
  return one.algorithms == other.algorithms && one.plugins == other.plugins;
}

}  // namespace

ResultFolder::ResultFolder(fs::path path, const Experiment& experiment, const Plan& plan,
                           FolderLock::Role role, bool overwrite,
                           const std::vector<std::string>& redo)
    : path_(std::move(path)),
      plan_(&plan),
      manifest_(Manifest::of(experiment)),
      lock_(checked_folder(path_)) {
  lock_.take(overwrite ? FolderLock::Role{} : role);
  install_successor(path_);
  const std::optional<Manifest> existing = Manifest::read(path_ / "manifest.yaml");
  if (!existing && !holds_only_a_start(path_)) refuse_strange_folder(path_);
  if (existing && existing->has_results()) run_folder_ = successor_folder(path_);
  if (!redo.empty()) {
    if (!existing || !existing->faults)
      refuse_results(path_, "holds no finished run, whose other rows --redo could keep");
    start_redo(*existing, experiment, redo);
  } else if (!existing || overwrite) {
    start_afresh();
  } else if (existing->has_results()) {
    go_on_from_finished(*existing, experiment);
  } else {
    go_on_from_unfinished(*existing);
  }
  update_experiment_copy(run_folder_, experiment.resolved_text, overwrite);
  lock_.keep_only(role);
}

void ResultFolder::settle(const fs::path& folder) {
  if (!has_finished_successor(folder)) return;
  const FolderLock lock(folder);
  install_successor(folder);
}

fs::path ResultFolder::latest_run_in(const fs::path& folder) {
  settle(folder);
  const fs::path successor = successor_folder(folder);
  return Manifest::read(successor / "manifest.yaml") ? successor : folder;
}

void ResultFolder::go_on_from_unfinished(const Manifest& existing) {
  const Identity& own = manifest_.identity;
  if (const std::string why = own.objection_to(existing.binding_identity()); !why.empty())
    refuse_results(path_, why);
  if (have_same_algorithms(own, existing.identity)) {
    manifest_ = existing;
    return;
  }
  if (own.objection_to(existing.identity).empty()) {
    require_more_algorithms_than(existing);
  } else {
    fmt::print(stderr,
               "note: the rows of an unfinished addition are left out where it has changed\n");
  }
  manifest_ = manifest_.extending(existing);
  fs::remove_all(progress_folder());
  write_text(run_folder_ / "manifest.yaml", manifest_.text);
}

void ResultFolder::go_on_from_finished(const Manifest& finished, const Experiment& experiment) {
  const Identity& own = manifest_.identity;
  const std::string why = own.objection_to(finished.identity);
  const bool is_finished = why.empty() && have_same_algorithms(own, finished.identity);
  const std::optional<Manifest> successor = Manifest::read(run_folder_ / "manifest.yaml");
  if (successor && own.objection_to(successor->binding_identity()).empty() &&
      (!is_finished || !successor->is_addition() || successor->is_redo())) {
    go_on_from_unfinished(*successor);
    return;
  }
  if (!own.has_the_builds_of(finished.identity) && own.experiment == finished.identity.experiment &&
      own.inputs == finished.identity.inputs && finished.journal_format == journal_format()) {
    refuse_results(path_,
                   fmt::format("{}. Add {} to run the changed algorithm again and keep the "
                               "other rows. Otherwise",
                               why, suggested_redo(experiment, finished.identity)),
                   " ");
  }
  if (!why.empty()) refuse_results(path_, why);
  require_whole_results(finished, experiment);
  if (successor && !is_finished) refuse_for_unfinished_run(path_);
  if (!is_finished) {
    start_addition(finished);
    return;
  }
  if (successor) {
    fmt::print(stderr,
               "note: {} holds a later run that has not finished; remove it to give that up\n",
               run_folder_.string());
  }
  run_folder_ = path_;
  manifest_ = finished;
  fs::remove_all(progress_folder());
}

void ResultFolder::start_addition(const Manifest& finished) {
  require_more_algorithms_than(finished);
  manifest_ = manifest_.extending(finished);
  require_finished_rows_in(path_ / "journal");
  fs::remove_all(run_folder_);
  fs::create_directory(run_folder_);
  for (const char* name : {"journal", "recordings", pictures_record}) {
    if (fs::exists(path_ / name)) fs::copy(path_ / name, run_folder_ / name);
  }
  write_text(run_folder_ / "manifest.yaml", manifest_.text);
}

// The successor gets a journal without the rows to be redone. From then on, they are just missing
// work, to this run and to any shard of it. Its manifest comes last, so that a stop before that
// leaves nothing to go on from.
void ResultFolder::start_redo(const Manifest& finished, const Experiment& experiment,
                              const std::vector<std::string>& names) {
  const std::set<std::string> labels = labels_to_redo(names, experiment, finished.labels);
  if (const std::string why = objection_to_redo(manifest_, finished, labels); !why.empty())
    refuse_results(path_, why);
  require_whole_results(finished, experiment);
  if (const auto successor = Manifest::read(run_folder_ / "manifest.yaml")) {
    if (!successor->is_redo()) refuse_for_unfinished_run(path_);
    if (successor->redone_labels == labels &&
        have_same_algorithms(manifest_.identity, successor->identity) &&
        manifest_.identity.objection_to(successor->identity).empty()) {
      manifest_ = *successor;
      return;
    }
    lock_exclusively();
    fmt::print(stderr, "note: an unfinished --redo of another build or algorithm is given up\n");
    fs::remove(run_folder_ / "manifest.yaml");
  }
  manifest_ = manifest_.extending(finished, labels);
  const Journal earlier(path_ / "journal", finished.identity, *plan_);
  if (earlier.has_other_maps())
    refuse_results(path_, "holds results on maps that this build reads or generates differently");
  fs::remove_all(run_folder_);
  earlier.copy_to(run_folder_ / "journal", manifest_.identity, manifest_.finished_algorithms);
  require_finished_rows_in(run_folder_ / "journal");
  write_text(run_folder_ / "manifest.yaml", manifest_.text);
}

// A finished row that the journal lacks would be run again, and replaced.
void ResultFolder::require_finished_rows_in(const fs::path& journal) const {
  for (const QueryRange& gap : Journal(journal, manifest_.identity, *plan_).missing()) {
    if (!std::ranges::all_of(gap.configs,
                             [&](std::size_t index) { return manifest_.is_new(index); }))
      refuse_results(path_, "has lost part of its journal, which keeping its rows needs");
  }
}

void ResultFolder::require_more_algorithms_than(const Manifest& existing) const {
  if (existing.identity.algorithms.size() == manifest_.identity.algorithms.size()) {
    refuse_results(path_,
                   "holds results from other plugins, or of these algorithms in another order");
  }
}

void ResultFolder::require_whole_results(const Manifest& existing,
                                         const Experiment& experiment) const {
  std::ifstream results(path_ / "results.csv", std::ios::binary);
  if (sha256_of(results) != existing.results_hash || !fs::exists(path_ / "summary.csv")) {
    refuse_results(
        path_, "holds a finished run whose results.csv or summary.csv has been changed or removed");
  }
  for (const std::string& name :
       {experiment.kind->details.name, std::string(has_path_file(experiment) ? path_file : ""),
        std::string("passes.csv"), std::string("preparations.csv")}) {
    if (!name.empty() && !fs::exists(path_ / name))
      refuse_results(path_, fmt::format("holds a finished run whose {} has been removed", name));
  }
}

// Files that the user has put in the folder stay. The manifest changes only after the old results
// have gone, so that it never vouches for rows of another experiment.
void ResultFolder::start_afresh() const {
  fs::remove_all(successor_folder(path_));
  fs::create_directory(run_folder_);
  remove_results(run_folder_);
  fs::remove_all(run_folder_ / "report");
  write_text(run_folder_ / "manifest.yaml", manifest_.text);
}

Journal ResultFolder::complete_journal() const {
  Journal whole = journal();
  if (!whole.missing().empty())
    Location{path_}.fail("was changed during the run; run again to complete it");
  return whole;
}

void ResultFolder::take_journal_of(const fs::path& folder) const {
  if (fs::equivalent(folder, path_)) return;
  const fs::path other = latest_run_in(folder);
  const Manifest theirs = Manifest::in_folder(other);
  if (const std::string why = manifest_.identity.objection_to(theirs.identity); !why.empty())
    Location{folder}.fail("this folder {}, so it cannot be merged", why);
  if (!fs::exists(other / "journal")) return;
  if (manifest_.faults) {
    for (const auto& file : fs::directory_iterator(other / "journal")) {
      if (!fs::exists(path_ / "journal" / file.path().filename())) {
        refuse_results(path_,
                       fmt::format("has been finished without the work in {}", folder.string()));
      }
    }
    return;
  }
  fs::copy(other / "journal", run_folder_ / "journal",
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

void ResultFolder::finish(const RunOutcome& outcome) {
  manifest_ = manifest_.finished(outcome, sha256_of(*open_input(run_folder_ / "results.csv")));
  lock_.make_others_wait();
  write_text(run_folder_ / "manifest.yaml", manifest_.text);
  fs::remove_all(progress_folder());
  install_successor(path_);
  run_folder_ = path_;
  lock_.keep_only({});
}

}  // namespace waymark
