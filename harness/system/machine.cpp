#include "harness/system/machine.hpp"

#include <sched.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <fstream>

namespace waymark {

const std::string& host_name() {
  static const std::string name = [] {
    utsname system{};
    uname(&system);
    return std::string(system.nodename);
  }();
  return name;
}

const std::string& cpu_name() {
  static const std::string name = []() -> std::string {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
      if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
    }
    return "unknown";
  }();
  return name;
}

std::vector<int> usable_cores() {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  sched_getaffinity(0, sizeof(allowed), &allowed);
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

std::filesystem::path cache_folder(std::string_view name) {
  const auto variable = [](const char* key) {
    const char* value = std::getenv(key);
    return std::filesystem::path(value == nullptr ? "" : value);
  };
  std::filesystem::path folder = variable("WAYMARK_CACHE");
  if (folder.empty()) {
    const std::filesystem::path caches = variable("XDG_CACHE_HOME");
    folder = (caches.is_absolute() ? caches : variable("HOME") / ".cache") / "waymark";
    // Without a home there is no cache. No file can be made under this path.
    if (!folder.is_absolute()) folder = "/dev/null";
  }
  std::error_code ignored;
  std::filesystem::create_directories(folder / name, ignored);
  return folder / name;
}

}  // namespace waymark
