#include "harness/run/cached_tasks.hpp"

#include <fstream>
#include <iterator>

#include "harness/plugins/plugins.hpp"
#include "harness/system/files.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/sha256.hpp"

namespace waymark {
namespace {

// The cache key includes the hashes of the program and its plugins, because a new build may change
// a generator.
std::string key_of_tasks(const PlannedMap& planned) {
  std::string key = fmt::format("{} {} {:?} {}", program_hash(), planned.map_digest(),
                                planned.setting->scenario, planned.workload->instance);
  for (const Plugin& plugin : loaded_plugins()) key += " " + plugin.sha256;
  for (const Parameter& parameter : planned.setting->parameters) {
    if (parameter.name == "seed" || parameter.name.starts_with("queries."))
      key += fmt::format(" {}={:?}", parameter.name, parameter.value);
  }
  return sha256_of(key);
}

// A cache file starts with this checksum of its key and its tasks. A file whose checksum is wrong
// counts as missing.
std::string task_checksum(const std::string& key, std::span<const std::byte> tasks) {
  Sha256 hash;
  hash.add(std::span(key));
  hash.add(tasks);
  return hash.finish();
}

std::vector<Task> searched_tasks(const PlannedMap& planned, const AnyMap& map,
                                 const OnProgress& on_progress) {
  const std::string key = key_of_tasks(planned);
  const std::filesystem::path file = cache_folder("queries") / key;
  const OpenFile lock = OpenFile::locked(file);
  std::ifstream in(file, std::ios::binary);
  std::string checksum(key.size(), ' ');
  read_bytes(in, std::as_writable_bytes(std::span(checksum)));
  const std::string rest(std::istreambuf_iterator<char>(in), {});
  if (const auto bytes = std::as_bytes(std::span(rest)); checksum == task_checksum(key, bytes))
    return deserialized<std::vector<Task>>(ByteReader(bytes));

  std::vector<Task> tasks = planned.workload->all_tasks(map, on_progress);
  const ByteBuffer bytes = serialized(tasks);
  std::ofstream out(file, std::ios::binary);
  write_bytes(out << task_checksum(key, bytes), bytes);
  return tasks;
}

}  // namespace

void for_each_task(const PlannedMap& planned, const AnyMap& map, const OnTask& on_task,
                   const OnProgress& on_progress) {
  if (planned.workload->searches_for_tasks) {
    pass_on(searched_tasks(planned, map, on_progress), on_task);
  } else {
    planned.workload->for_each_task(map, on_task, on_progress);
  }
}

}  // namespace waymark
