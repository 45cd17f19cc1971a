#include "harness/plugins/plugins.hpp"

#include <dlfcn.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <iterator>

#include "algorithms/core/algorithm.hpp"
#include "harness/system/build_info.hpp"
#include "harness/system/memory_regions.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

std::vector<Plugin>& plugins() {
  static std::vector<Plugin> loaded;
  return loaded;
}

// Checks a plugin's version stamp without loading it, because code that was built against another
// version must not run.
Plugin inspected(const std::filesystem::path& file) {
  const std::string bytes = read_whole(file);
  // This text must match cmake/plugin_stamp.cpp.in.
  constexpr std::string_view opening = "This plugin was built against Waymark: ";
  const std::size_t place = bytes.find(opening);
  const std::string_view stamp = place == std::string::npos ? "" : &bytes[place + opening.size()];
  if (stamp.empty()) {
    Location{file}.fail(
        "this is no plugin of Waymark's; build one with waymark_add_plugin, and name its .so file");
  }
  const std::string_view interface = stamp.substr(0, stamp.find(';'));
  if (interface != build_info::interface) {
    Location{file}.fail("this plugin was built against Waymark {}, but this is {}; build it again",
                        interface, build_info::interface);
  }
  return {.name = file,
          .file = std::filesystem::canonical(file),
          .sha256 = sha256_of(bytes),
          .is_optimised = stamp == interface};
}

// Reads the list that cmake/list_plugin_sources.cmake writes, unless it is that of another build.
void read_source_list(Plugin& plugin) {
  std::ifstream list(plugin.file.string() + ".sources");
  const auto read = [&](HashedFile& line) {
    return !std::getline(list >> line.sha256 >> std::ws, line.file).fail();
  };
  HashedFile line;
  if (!read(line) || line.sha256 != plugin.sha256) return;
  plugin.project = line.file;
  while (read(line)) plugin.sources.push_back(line);
}

// The loader maps a library's file, so whatever is written to the file later would change the code
// under the running program.
void copy_new_libraries(const Plugin& plugin, const std::vector<MemoryRegion>& before) {
  for (const MemoryRegion& region : MemoryRegion::all()) {
    if (!region.is_private_to_a_file || (region.protection & PROT_READ) == 0 ||
        std::ranges::count(before, region.start, &MemoryRegion::start) > 0)
      continue;
    if (!region.replace_with_copy()) {
      Location{plugin.name}.fail("this plugin cannot be copied into memory: {}",
                                 std::generic_category().message(errno));
    }
  }
  if (sha256_of(read_whole(plugin.file)) != plugin.sha256)
    Location{plugin.name}.fail("this plugin changed while it was being loaded; try again");
}

}  // namespace

void load_plugin(const std::filesystem::path& file, PluginCode code) {
  Plugin plugin = inspected(file);
  if (std::ranges::count(plugins(), plugin.sha256, &Plugin::sha256) > 0) return;
  const std::size_t known = registration::count();
  const std::vector<std::string> earlier_algorithms = names_of(Algorithms::all());
  const std::vector<MemoryRegion> regions = MemoryRegion::all();
  // RTLD_LOCAL keeps each plugin's symbols private, because all GPPC entries use the same names.
  if (dlopen(plugin.file.c_str(), RTLD_NOW | RTLD_LOCAL) == nullptr) {
    Location{file}.fail("this plugin cannot be loaded: {}", dlerror());
  }
  if (code == PluginCode::copied) copy_new_libraries(plugin, regions);
  try {
    require_sound_descriptors();
  } catch (const std::logic_error& reason) {
    Location{file}.fail("{}", reason.what());
  }
  if (registration::count() == known) {
    Location{file}.fail("this plugin registers nothing; it needs an Algorithms::Entry or the like");
  }
  if (!plugin.is_optimised) fmt::print(stderr, "note: {}\n", warning_of_no_optimisation(plugin));
  read_source_list(plugin);
  std::ranges::set_difference(names_of(Algorithms::all()), earlier_algorithms,
                              std::inserter(plugin.algorithms, plugin.algorithms.end()));
  plugins().push_back(plugin);
}

const std::vector<Plugin>& loaded_plugins() { return plugins(); }

std::string warning_of_no_optimisation(const Plugin& plugin) {
  return plugin.name + " was built without optimisation, so its times mean little";
}

}  // namespace waymark
