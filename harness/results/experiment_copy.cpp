#include "harness/results/experiment_copy.hpp"

#include <yaml-cpp/yaml.h>

#include "algorithms/support/words.hpp"
#include "harness/system/files.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

// An experiment's text in two parts, each without its comments and its layout.
struct ExperimentParts {
  std::string report;
  std::string rest;

  // Text that is not YAML counts as a report section that equals no other.
  static ExperimentParts of(const std::string& text) {
    try {
      YAML::Node root = YAML::Load(text);
      for (const auto& entry : root) {
        const auto key = entry.first.as<std::string>();
        if (folded(key) != "report") continue;
        const std::string report = YAML::Dump(entry.second);
        root.remove(key);
        return {.report = report, .rest = YAML::Dump(root)};
      }
      return {.report = "", .rest = YAML::Dump(root)};
    } catch (const YAML::Exception&) {
      return {.report = text, .rest = ""};
    }
  }

  [[nodiscard]] std::string joined() const {
    YAML::Node root = YAML::Load(rest);
    if (!report.empty()) root["report"] = YAML::Load(report);
    return YAML::Dump(root) + "\n";
  }
};

void keep_edited_copy(const std::filesystem::path& file) {
  for (int number = 1;; ++number) {
    const auto kept = file.parent_path() / fmt::format("experiment-edited-{}.yaml", number);
    if (std::filesystem::exists(kept)) continue;
    write_text(kept, read_whole(file));
    fmt::print(stderr, "note: {} had been edited, and is kept as {}\n", file.string(),
               kept.string());
    return;
  }
}

}  // namespace

void update_experiment_copy(const std::filesystem::path& folder, const std::string& text,
                            bool is_overwriting) {
  const std::filesystem::path file = folder / "experiment.yaml";
  // This file holds the experiment as it was last given. Comparing with it shows whether the user
  // has since changed the original or the copy.
  const std::filesystem::path record = folder / ".given-experiment.yaml";
  const ExperimentParts given = ExperimentParts::of(text);
  ExperimentParts wanted = given;
  if (std::filesystem::exists(file)) {
    const ExperimentParts copy = ExperimentParts::of(read_whole(file));
    const ExperimentParts earlier = std::filesystem::exists(record)
                                        ? ExperimentParts::of(read_whole(record))
                                        : ExperimentParts{.report = "", .rest = copy.rest};
    const bool is_another = is_overwriting && copy.rest != given.rest;
    if (given.report == earlier.report && !copy.rest.empty() && !is_another)
      wanted.report = copy.report;
    if (copy.rest == wanted.rest && copy.report == wanted.report) return;
    const auto loses_an_edit = [&](std::string ExperimentParts::* part) {
      return copy.*part != earlier.*part && copy.*part != wanted.*part;
    };
    if (loses_an_edit(&ExperimentParts::report) || loses_an_edit(&ExperimentParts::rest))
      keep_edited_copy(file);
  }
  write_text(file, wanted.report == given.report ? text : wanted.joined());
  write_text(record, text);
}

}  // namespace waymark
