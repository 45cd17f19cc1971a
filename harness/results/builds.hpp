#pragma once

#include <set>
#include <string>
#include <vector>

#include "harness/plugins/plugins.hpp"
#include "harness/system/yaml_text.hpp"

namespace waymark {

/// A build of the program and of its plugins, with the algorithms whose rows it made.
struct Build {
  std::vector<std::string> labels;
  std::string started;
  std::string version;
  std::string commit;
  std::string compiler;
  std::string flags;
  std::string program_sha256;
  std::vector<HashedFile> plugins{};

  /// The build that is running.
  static Build present(std::vector<std::string> labels, std::string started);
};

/// Returns the earlier builds with only the `kept` labels, and then `present` with its others.
std::vector<Build> builds_after(std::vector<Build> earlier, Build present,
                                const std::set<std::string>& kept);

/// Writes a list of mappings with the keys `file` and `sha256`.
void put_files(YAML::Emitter& out, std::string_view key, const std::vector<HashedFile>& files);

/// These write and read the key `builds` of a manifest.
std::string builds_as_yaml(const std::vector<Build>& builds);
std::vector<Build> read_builds(const YAML::Node& manifest);

}  // namespace waymark
