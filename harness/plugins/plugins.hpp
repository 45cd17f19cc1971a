#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace waymark {

struct HashedFile {
  std::string file;
  std::string sha256;
};

struct Plugin {
  /// `name` is the path as the command line gives it, and `file` is the canonical path.
  std::string name;
  std::filesystem::path file;
  std::string sha256;
  bool is_optimised;
  /// The top `CMakeLists.txt` of its project, and the sources as they were when it was built. These
  /// are empty if the list that the build leaves beside a plugin is not there.
  std::string project{};
  std::vector<HashedFile> sources{};
  /// The names of the algorithms that it registers.
  std::set<std::string> algorithms{};
};

/// Where the code of a loaded plugin, and of the libraries that it loads, is kept.
enum class PluginCode : std::uint8_t {
  /// The code is copied into private memory, so that a new build may overwrite the file at any
  /// time.
  copied,
  /// The code stays mapped from its file, where profilers look for the names of its functions.
  mapped
};

/// Loads a plugin, which registers its descriptors. Throws an `InputError` if it cannot be used.
void load_plugin(const std::filesystem::path& file, PluginCode code);

const std::vector<Plugin>& loaded_plugins();

std::string warning_of_no_optimisation(const Plugin& plugin);

/// Throws `std::logic_error` if anything that has been registered cannot work as it is declared.
void require_sound_descriptors();

}  // namespace waymark
