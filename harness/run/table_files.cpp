#include "harness/run/table_files.hpp"

#include <fstream>
#include <optional>
#include <system_error>

#include "harness/run/map_digest.hpp"
#include "harness/system/files.hpp"
#include "harness/system/work_clock.hpp"

namespace waymark {
namespace {

// A table file holds the time of the build, the number of arrays, and each array after its size.
struct BuiltTables {
  Tables tables;
  std::chrono::nanoseconds time{};
};

void save_tables(const std::filesystem::path& file, const BuiltTables& built) {
  write_whole(file, [&](std::ostream& out) {
    serialize(out, std::tuple(built.time, built.tables.size()));
    for (std::size_t index = 0; index < built.tables.size(); ++index)
      serialize(out, built.tables.at<std::byte>(index));
  });
}

std::optional<BuiltTables> load_tables(const std::filesystem::path& file) {
  std::ifstream in(file, std::ios::binary);
  BuiltTables built;
  std::size_t count = 0;
  for (deserialize(in, std::tie(built.time, count)); in && count > 0; --count)
    built.tables.add(deserialized<HugeVector<std::byte>>(in));
  return in ? std::optional(built) : std::nullopt;
}

}  // namespace

Tables TableFiles::get(const AnyMap& map, std::string_view name,
                       const std::function<Tables()>& build) {
  if (folder_.empty()) return build();
  const auto start = WorkClock::now();
  const std::filesystem::path file = folder_ / digest_of(map, name);
  std::error_code ignored;
  std::filesystem::create_directories(folder_, ignored);
  // The lock makes workers on other cores wait for the one that builds the tables.
  const auto wait_start = WorkClock::now();
  const OpenFile lock = OpenFile::locked(std::filesystem::path(file) += ".lock");
  time_spent_once_ += WorkClock::now() - wait_start;
  std::optional<BuiltTables> built = load_tables(file);
  was_reused_ = was_reused_ || built;
  if (!built) {
    const auto build_start = WorkClock::now();
    built = {.tables = build(), .time = WorkClock::now() - build_start};
    try {
      save_tables(file, *built);
      time_spent_once_ += built->time;
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // A full disk is no fault of the algorithm's. The next worker will build them again.
    }
  }
  time_saved_ += built->time - (WorkClock::now() - start);
  return built->tables;
}

std::filesystem::path TableFiles::folder_beside(const AnyMap& map, std::string_view name) const {
  return folder_.empty() ? "" : folder_ / (digest_of(map, name) + ".files");
}

}  // namespace waymark
