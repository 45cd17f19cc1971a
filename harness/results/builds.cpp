#include "harness/results/builds.hpp"

#include <array>
#include <utility>

#include "harness/system/build_info.hpp"
#include "harness/system/sha256.hpp"

namespace waymark {
namespace {

constexpr std::array<std::pair<const char*, std::string Build::*>, 6> build_texts{
    {{"started", &Build::started},
     {"version", &Build::version},
     {"commit", &Build::commit},
     {"compiler", &Build::compiler},
     {"flags", &Build::flags},
     {"program_sha256", &Build::program_sha256}}};

}  // namespace

Build Build::present(std::vector<std::string> labels, std::string started) {
  Build build{.labels = std::move(labels),
              .started = std::move(started),
              .version = std::string(build_info::version),
              .commit = std::string(build_info::commit),
              .compiler = std::string(build_info::compiler),
              .flags = std::string(build_info::flags),
              .program_sha256 = program_hash()};
  for (const Plugin& plugin : loaded_plugins())
    build.plugins.push_back({.file = plugin.file, .sha256 = plugin.sha256});
  return build;
}

std::vector<Build> builds_after(std::vector<Build> earlier, Build present,
                                const std::set<std::string>& kept) {
  for (Build& build : earlier)
    std::erase_if(build.labels, [&](const std::string& label) { return !kept.contains(label); });
  std::erase_if(earlier, [](const Build& build) { return build.labels.empty(); });
  std::erase_if(present.labels, [&](const std::string& label) { return kept.contains(label); });
  earlier.push_back(std::move(present));
  return earlier;
}

void put_files(YAML::Emitter& out, std::string_view key, const std::vector<HashedFile>& files) {
  out << std::string(key) << YAML::BeginSeq;
  for (const HashedFile& each : files) {
    out << YAML::BeginMap;
    put_text(out, "file", each.file);
    put_text(out, "sha256", each.sha256);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq;
}

std::string builds_as_yaml(const std::vector<Build>& builds) {
  YAML::Emitter out;
  out << YAML::BeginMap << "builds" << YAML::BeginSeq;
  for (const Build& build : builds) {
    put_texts(out << YAML::BeginMap, "algorithms", build.labels);
    for (const auto& [key, text] : build_texts) put_text(out, key, build.*text);
    put_files(out, "plugins", build.plugins);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq << YAML::EndMap;
  return std::string(out.c_str()) + "\n";
}

std::vector<Build> read_builds(const YAML::Node& manifest) {
  std::vector<Build> builds;
  for (const YAML::Node& entry : manifest["builds"]) {
    Build& build = builds.emplace_back();
    build.labels = entry["algorithms"].as<std::vector<std::string>>();
    for (const auto& [key, text] : build_texts) build.*text = entry[key].as<std::string>();
    for (const YAML::Node& plugin : entry["plugins"]) {
      build.plugins.push_back(
          {.file = plugin["file"].as<std::string>(), .sha256 = plugin["sha256"].as<std::string>()});
    }
  }
  return builds;
}

}  // namespace waymark
