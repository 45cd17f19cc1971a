#include "harness/cli/report_settings.hpp"

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "harness/cli/python.hpp"
#include "harness/results/schema.hpp"
#include "harness/system/files.hpp"

namespace waymark {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): a document nests only so deep.
void put_tree(YAML::Emitter& out, const Field& field) {
  const YAML::Node node = field.node();
  out << YAML::BeginMap << "line"
      << (node.IsNull() || node.Mark().is_null() ? field.location().line : node.Mark().line + 1);
  if (field.is_mapping()) {
    out << "pairs" << YAML::BeginSeq;
    for (const auto& [key, value] : field.pairs()) {
      out << YAML::BeginSeq;
      put_tree(out, key);
      put_tree(out, value);
      out << YAML::EndSeq;
    }
    out << YAML::EndSeq;
  } else if (field.is_list()) {
    out << "items" << YAML::BeginSeq;
    for (const Field& item : node.size() == 0 ? std::vector<Field>() : field.items())
      put_tree(out, item);
    out << YAML::EndSeq;
  } else {
    put_text(out, "text", node.Scalar());
  }
  out << YAML::EndMap;
}

// Returns false if the file has no `report` section.
bool put_section(YAML::Emitter& out, const std::filesystem::path& file) {
  const Section root(Field::load(file));
  const Field* section = root.find("report");
  if (section == nullptr) return false;
  put_tree(out << "section", *section);
  return true;
}

// A family of maps may be named after a generator, or after the folder of a file.
std::set<std::string> possible_families(const Experiment& experiment) {
  std::set<std::string> names;
  for (const std::filesystem::path& file : experiment.inputs)
    names.insert(file.parent_path().filename());
  for (const Setting& setting : experiment.settings) {
    for (const Parameter& parameter : setting.parameters) {
      if (parameter.name == "map.generator") names.insert(parameter.value);
    }
  }
  return names;
}

// Closes the YAML mapping in `request`, and runs Python with it. The name of the settings file goes
// on the command line instead, because it need not be UTF-8.
bool run_with_request(Arguments words, const std::filesystem::path& file, YAML::Emitter& request) {
  const ScratchFolder scratch;
  const std::filesystem::path reply = scratch.path() / "unknown-word.yaml";
  write_text(scratch.path() / "request.yaml", (request << YAML::EndMap).c_str());
  words.insert(words.begin() + 1,
               {"--exchange=" + scratch.path().string(), "--settings=" + file.string()});
  if (run_python(words) == ExitStatus::done) return true;
  if (!std::filesystem::exists(reply)) return false;
  const YAML::Node unknown = YAML::LoadFile(reply);
  Location{file, unknown["line"].as<std::int64_t>()}.blame([&] {
    find_word(unknown["what"].as<std::string>(), unknown["word"].as<std::string>(),
              unknown["known"].as<std::vector<std::string>>());
  });
  return false;
}

}  // namespace

bool are_report_settings_sound(const Experiment& experiment, const std::filesystem::path& file) {
  std::set<std::string> labels;
  std::set<std::string> scenarios;
  for (const AlgorithmConfig& config : experiment.algorithms) labels.insert(config.label);
  for (const Setting& setting : experiment.settings) scenarios.insert(setting.scenario);
  YAML::Emitter request;
  put_section(request << YAML::BeginMap, file);
  put_texts(request, "families", possible_families(experiment));
  put_texts(request, "algorithms", labels);
  put_texts(request, "scenarios", scenarios);
  put_schema(request, experiment);
  return run_with_request({"check"}, file, request);
}

bool draw_report(const Arguments& folders,
                 const std::optional<std::filesystem::path>& settings_file,
                 const Arguments& flags) {
  const std::filesystem::path file =
      settings_file.value_or(std::filesystem::path(folders[0]) / "experiment.yaml");
  YAML::Emitter request;
  request << YAML::BeginMap;
  const bool has_section =
      (settings_file || std::filesystem::exists(file)) && put_section(request, file);
  if (settings_file && !has_section) Location{file, 1}.fail("there is no 'report:' section");
  Arguments words{"report"};
  words.insert(words.end(), flags.begin(), flags.end());
  words.emplace_back("--");
  words.insert(words.end(), folders.begin(), folders.end());
  return run_with_request(words, file, request);
}

}  // namespace waymark
