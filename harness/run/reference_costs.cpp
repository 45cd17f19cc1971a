#include "harness/run/reference_costs.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "algorithms/support/mixed.hpp"
#include "harness/system/files.hpp"
#include "harness/system/machine.hpp"
#include "harness/system/sha256.hpp"
#include "scenarios/reference/reference_solver.hpp"

namespace waymark {
namespace {

/// The optimal costs on one map, in a hash table on disk. Each entry has a checksum, so any number
/// of runs can share the file without locks, and a damaged entry reads as a missing one.
class CostCache {
 public:
  explicit CostCache(const std::string& digest)
      : salt_(std::stoull(digest.substr(0, 16), nullptr, 16)),
        file_(cache_folder("costs") / digest, O_RDWR | O_CREAT) {}

  Cost cost_of(Query query, const std::function<Cost()>& solve) const {
    const std::uint64_t ends = (index_of(query.source) << 32) | index_of(query.target);
    const auto checksum = [&](const CostSlot& slot) {
      return mixed(mixed(salt_ + slot.ends) + static_cast<std::uint64_t>(slot.cost));
    };
    std::uint64_t before = 0;
    for (int table = 0; table < most_tables; ++table) {
      const std::uint64_t size = first_table_size << (2 * table);
      auto place =
          static_cast<off_t>((before + (mixed(ends + mixed(size)) % size)) * sizeof(CostBucket));
      CostBucket bucket{};
      if (pread(file_.descriptor(), bucket.data(), sizeof(bucket), place) < 0) break;
      for (CostSlot slot : bucket) {
        if (slot.checksum != checksum(slot)) {
          slot = {.ends = ends, .cost = solve(), .checksum = 0};
          slot.checksum = checksum(slot);
          [[maybe_unused]] const auto written =
              pwrite(file_.descriptor(), &slot, sizeof(slot), place);
        }
        if (slot.ends == ends) return slot.cost;
        place += sizeof(CostSlot);
      }
      before += size;
    }
    return solve();
  }

 private:
  // The file is a series of hash tables, each four times the size of the one before, so that it can
  // grow without moving an entry.
  static constexpr std::uint64_t first_table_size = 32;
  static constexpr int most_tables = 12;

  struct CostSlot {
    std::uint64_t ends;
    Cost cost;
    std::uint64_t checksum;
  };

  using CostBucket = std::array<CostSlot, 5>;

  std::uint64_t salt_;
  OpenFile file_;
};

// The solver is made only if a cost is missing from the cache, because its arrays may be large.
Reference dijkstra_reference(const AnyMap& map) {
  return {
      .name = "dijkstra",
      .optimal_cost = [map, solver = std::optional<ReferenceSolver>()](const Task& task) mutable {
        if (!solver) solver.emplace(map);
        return solver->distance(task.query);
      }};
}

}  // namespace

void solve_by_reference(const PlannedMap& planned, const AnyMap& map, std::span<Task> tasks,
                        UseCache use_cache, const OnProgress& on_progress) {
  const std::optional<Reference> own = planned.setting->problem->reference(*planned.workload, map);
  const Reference reference = own.value_or(dijkstra_reference(map));
  std::optional<CostCache> cache;
  if (use_cache == UseCache::yes) cache.emplace(sha256_of(planned.map_digest() + reference.name));

  for (double done = 0; Task & task : tasks) {
    const auto solve = [&] { return reference.optimal_cost(task); };
    const Query query = task.query;
    // What a generator or a file says of a query's cost is true of shortest paths alone.
    if (own) task.optimal_cost.reset();
    if (own && task.published) task.published->applies = false;
    if (!task.is_pair()) {
      if (!own) throw std::logic_error("a problem whose queries are not pairs needs a reference");
      task.optimal_cost = solve();
    } else if (!task.optimal_cost && is_passable(map, query.source) &&
               is_passable(map, query.target)) {
      task.optimal_cost = cache ? cache->cost_of(query, solve) : solve();
    }
    on_progress(++done / static_cast<double>(tasks.size()));
  }
}

}  // namespace waymark
