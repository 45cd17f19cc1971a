#include "harness/results/manifest.hpp"

#include <fmt/chrono.h>
#include <sys/utsname.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "harness/plugins/plugins.hpp"
#include "harness/results/journal.hpp"
#include "harness/results/schema.hpp"
#include "harness/system/build_info.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

constexpr std::string_view format_name = "waymark-results";
constexpr int format_version = 2;

std::string now() { return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))); }

void put_parameters(YAML::Emitter& out, const Parameters& parameters) {
  for (const Parameter& parameter : parameters) out << parameter.name << parameter.value;
}

void put_program(YAML::Emitter& out) {
  out << "waymark" << YAML::BeginMap;
  put_text(out, "version", build_info::version);
  put_text(out, "commit", build_info::commit);
  put_text(out, "compiler", build_info::compiler);
  put_text(out, "flags", build_info::flags);
  out << YAML::EndMap;
}

void put_machine(YAML::Emitter& out) {
  utsname system{};
  uname(&system);
  double load = 0;
  getloadavg(&load, 1);
  out << "machine" << YAML::BeginMap;
  put_text(out, "cpu", cpu_name());
  out << "cores" << std::thread::hardware_concurrency();
  put_text(out, "system", fmt::format("{} {} {}", system.sysname, system.release, system.machine));
  out << "load" << fmt::format("{:.2f}", load) << YAML::EndMap;
}

void put_experiment(YAML::Emitter& out, const Experiment& experiment) {
  out << "repetitions" << experiment.repetitions << "limits" << YAML::BeginMap;
  out << "time_ns" << experiment.limits.time.count() << "preparation_ns"
      << experiment.limits.preparation.count();
  out << "memory_bytes" << experiment.limits.memory_bytes << YAML::EndMap;
  out << "scenarios" << YAML::BeginSeq;
  for (const Setting& setting : experiment.settings) {
    out << YAML::BeginMap;
    put_text(out, "name", setting.scenario);
    put_text(out, "setting", setting.title);
    put_parameters(out, setting.parameters);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq << "algorithms" << YAML::BeginSeq;
  for (const AlgorithmConfig& config : experiment.algorithms) {
    out << YAML::BeginMap;
    put_text(out, "label", config.label);
    put_text(out, "baseline", experiment.algorithms[config.baseline].label);
    put_parameters(out, config.parameters);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

using Texts = std::vector<std::string>;

FileHashes put_inputs(YAML::Emitter& out, const Experiment& experiment) {
  FileHashes hashes;
  std::vector<HashedFile> files;
  files.reserve(experiment.inputs.size());
  for (const std::filesystem::path& file : experiment.inputs)
    files.push_back({.file = file, .sha256 = hashes[file] = sha256_of(*open_input(file))});
  put_files(out, "inputs", files);
  return hashes;
}

void put_plugins(YAML::Emitter& out) {
  out << "plugins" << YAML::BeginSeq;
  for (const Plugin& plugin : loaded_plugins()) {
    out << YAML::BeginMap;
    put_text(out, "file", plugin.file.string());
    put_text(out, "sha256", plugin.sha256);
    out << "optimised" << plugin.is_optimised;
    put_text(out, "project", plugin.project);
    put_files(out, "sources", plugin.sources);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

}  // namespace

Manifest Manifest::of(const Experiment& experiment) {
  YAML::Emitter out;
  out << YAML::BeginMap << "format" << std::string(format_name) << "format_version"
      << format_version;
  put_text(out, "name", experiment.name);
  put_program(out);
  put_machine(out);
  put_experiment(out, experiment);
  put_schema(out, experiment);
  const Identity identity = Identity::of(experiment, put_inputs(out, experiment));
  put_plugins(out);
  out << "identity" << YAML::BeginMap;
  put_text(out, "experiment", identity.experiment);
  put_text(out, "inputs", identity.inputs);
  put_text(out, "program", identity.program);
  put_texts(out, "plugins", identity.plugins);
  put_texts(out, "algorithms", identity.algorithms);
  put_texts(out, "descriptors", identity.descriptors);
  put_text(out, "journal_format", waymark::journal_format());
  out << YAML::EndMap;
  const std::string started = now();
  put_text(out, "started", started);
  out << YAML::EndMap;
  const std::vector builds{Build::present(experiment.labels(), started)};
  return {.identity = identity,
          .text = fmt::format("{}\n{}", out.c_str(), builds_as_yaml(builds)),
          .started = started,
          .labels = experiment.labels(),
          .builds = builds,
          .journal_format = waymark::journal_format()};
}

std::optional<Manifest> Manifest::read(const std::filesystem::path& file) {
  if (!std::filesystem::is_regular_file(file)) return std::nullopt;
  const std::string text = read_whole(file);
  try {
    const YAML::Node root = YAML::Load(text);
    if (root["format"].as<std::string>() != format_name) return std::nullopt;
    const YAML::Node identity = root["identity"];
    const auto plugins = identity["plugins"].as<Texts>(Texts{});
    const auto plugins_before = root["plugins_before"].as<Texts>(Texts{});
    const auto redone = root["redone"].as<Texts>(Texts{});
    Texts labels;
    for (const YAML::Node& entry : root["algorithms"])
      labels.push_back(entry["label"].as<std::string>());
    return Manifest{
        .identity = {.experiment = identity["experiment"].as<std::string>(),
                     .inputs = identity["inputs"].as<std::string>(),
                     .program = identity["program"].as<std::string>(),
                     .plugins = {plugins.begin(), plugins.end()},
                     .algorithms = identity["algorithms"].as<Texts>(Texts{}),
                     .descriptors = identity["descriptors"].as<Texts>(Texts{})},
        .text = text,
        .started = root["first_started"].as<std::string>(root["started"].as<std::string>("")),
        .labels = labels,
        .builds = read_builds(root),
        .journal_format = identity["journal_format"].as<std::string>(""),
        .faults = root["faults"] ? std::optional(root["faults"].as<std::int64_t>()) : std::nullopt,
        .results_hash = root["results_sha256"].as<std::string>(""),
        .finished_algorithms = root["finished_before"].as<Texts>(Texts{}),
        .finished_plugins = {plugins_before.begin(), plugins_before.end()},
        .added_labels = root["added_later"].as<Texts>(Texts{}),
        .redone_labels = {redone.begin(), redone.end()},
        .detail_file = root["problem"] ? root["problem"]["detail_file"].as<std::string>("") : ""};
  } catch (const YAML::Exception&) {
    return std::nullopt;
  }
}

Manifest Manifest::in_folder(const std::filesystem::path& folder) {
  std::optional<Manifest> manifest = read(folder / "manifest.yaml");
  if (!manifest)
    Location{folder}.fail("this is no result folder: it has no manifest.yaml of Waymark's");
  return *std::move(manifest);
}

Identity Manifest::binding_identity() const {
  Identity binding = identity;
  if (faults || !is_addition() || is_redo()) return binding;
  binding.algorithms = finished_algorithms;
  binding.plugins = finished_plugins;
  return binding;
}

Manifest Manifest::extending(const Manifest& earlier, const std::set<std::string>& redone) const {
  Manifest later = *this;
  later.started = earlier.started;
  later.finished_algorithms =
      earlier.faults ? earlier.identity.algorithms : earlier.finished_algorithms;
  later.finished_plugins = earlier.faults ? earlier.identity.plugins : earlier.finished_plugins;
  later.redone_labels = earlier.faults ? redone : earlier.redone_labels;
  for (std::size_t index = 0; const std::string& label : earlier.labels) {
    const std::string& key = earlier.identity.algorithms.at(index++);
    if (redone.contains(label)) std::erase(later.finished_algorithms, key);
  }
  std::set<std::string> kept;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (!later.is_new(index)) kept.insert(labels[index]);
    if (std::ranges::count(earlier.labels, labels[index]) == 0 ||
        std::ranges::count(earlier.added_labels, labels[index]) > 0) {
      later.added_labels.push_back(labels[index]);
    }
  }
  later.builds = builds_after(earlier.builds, builds[0], kept);
  // The builds end the text of a manifest that has just been made.
  later.text.replace(text.size() - builds_as_yaml(builds).size(), std::string::npos,
                     builds_as_yaml(later.builds));
  YAML::Emitter out;
  out << YAML::BeginMap;
  put_text(out, "first_started", later.started);
  put_texts(out, "added_later", later.added_labels);
  put_texts(out, "redone", later.redone_labels);
  put_texts(out, "finished_before", later.finished_algorithms);
  put_texts(out, "plugins_before", later.finished_plugins);
  out << YAML::EndMap;
  later.text += fmt::format("{}\n", out.c_str());
  return later;
}

bool Manifest::is_new(std::size_t config_index) const {
  return std::ranges::count(finished_algorithms, identity.algorithms[config_index]) == 0;
}

Manifest Manifest::finished(const RunOutcome& outcome, const std::string& hash) const {
  YAML::Emitter out;
  out << YAML::BeginMap << "hosts" << YAML::BeginSeq;
  for (const auto& [host, cpu] : outcome.cpu_by_host) {
    out << YAML::BeginMap;
    put_text(out, "name", host);
    put_text(out, "cpu", cpu);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
  put_texts(out, "warnings", outcome.warnings);
  put_texts(out, "busy_settings", outcome.busy_settings);
  put_text(out, "finished", now());
  out << "faults" << outcome.faults;
  put_text(out, "results_sha256", hash);
  out << YAML::EndMap;
  Manifest done = *this;
  done.text += fmt::format("{}\n", out.c_str());
  done.faults = outcome.faults;
  done.results_hash = hash;
  return done;
}

}  // namespace waymark
