#include "harness/results/succession.hpp"

#include "harness/model/problem_kind.hpp"
#include "harness/model/result_columns.hpp"
#include "harness/results/experiment_copy.hpp"
#include "harness/results/manifest.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

// The successor's folder is renamed to this once the old results are gone. If the move is then
// interrupted, the next attempt knows not to delete the files that have already been moved.
std::filesystem::path incoming_folder(const std::filesystem::path& folder) {
  return folder / "incoming-run";
}

// The names of the result files and folders. The detail file's name comes from the manifest,
// because its kind of problem may be in a plugin that is not loaded now. A manifest of format 1
// names none, but its kind is a built-in one.
std::vector<std::string> result_names(const std::filesystem::path& folder) {
  std::vector<std::string> names(standard_tables.begin(), standard_tables.end());
  names.insert(names.end(), {"journal", pictures_record, "recordings"});
  const std::optional<Manifest> manifest = Manifest::read(folder / "manifest.yaml");
  if (manifest && is_detail_file_name(manifest->detail_file))
    names.push_back(manifest->detail_file);
  for (const ProblemKind& kind : ProblemKinds::all()) {
    if (!kind.details.name.empty()) names.push_back(kind.details.name);
  }
  return names;
}

std::optional<Manifest> finished_successor(const std::filesystem::path& folder) {
  std::optional<Manifest> manifest = Manifest::read(successor_folder(folder) / "manifest.yaml");
  return manifest && manifest->faults ? manifest : std::nullopt;
}

}  // namespace

std::filesystem::path successor_folder(const std::filesystem::path& folder) {
  return folder / "unfinished-run";
}

bool has_finished_successor(const std::filesystem::path& folder) {
  return std::filesystem::exists(incoming_folder(folder)) || finished_successor(folder);
}

void install_successor(const std::filesystem::path& folder) {
  namespace fs = std::filesystem;
  const fs::path incoming = incoming_folder(folder);
  if (const std::optional<Manifest> manifest = finished_successor(folder)) {
    update_experiment_copy(folder, read_whole(successor_folder(folder) / "experiment.yaml"),
                           !manifest->is_addition());
    remove_results(folder);
    if (!manifest->is_addition()) fs::remove_all(folder / "report");
    fs::rename(successor_folder(folder), incoming);
  }
  if (!fs::exists(incoming)) return;
  std::vector<std::string> names = result_names(incoming);
  names.emplace_back("manifest.yaml");
  for (const std::string& name : names) {
    if (fs::exists(incoming / name)) fs::rename(incoming / name, folder / name);
  }
  fs::remove_all(incoming);
}

void remove_results(const std::filesystem::path& folder) {
  for (const std::string& name : result_names(folder)) std::filesystem::remove_all(folder / name);
  std::filesystem::remove_all(folder / "progress");
}

}  // namespace waymark
