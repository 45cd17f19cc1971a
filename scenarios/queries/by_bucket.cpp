#include <algorithm>

#include "scenarios/queries/pair_sampler.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

// A uniform sample of the queries that are offered to it, by reservoir sampling.
struct Reservoir {
  std::vector<Task> kept;
  std::size_t offered = 0;

  void offer(const Task& task, std::size_t room, Random& random) {
    ++offered;
    if (kept.size() < room) {
      kept.push_back(task);
    } else if (const std::size_t place = random.below(offered); place < room) {
      kept[place] = task;
    }
  }
};

// Each source offers one target to each bucket. There are many more sources than a bucket keeps
// queries, so that buckets seldom share sources, and so that the buckets of long paths fill up.
std::vector<Task> tasks_by_bucket(const AnyMap& map, const Options& options, Random& random,
                                  const OnProgress& on_progress) {
  const auto count = static_cast<std::size_t>(options.integer("count"));
  const Cost width = options.integer("bucket_width") * std::get<Grid>(map).rules().costs.straight;
  PairSampler sampler(map, random);
  std::vector<Reservoir> buckets;
  const std::size_t sources = 50 + (4 * count);
  for (std::size_t done = 0; done < sources; ++done) {
    on_progress(static_cast<double>(done) / static_cast<double>(sources));
    const auto reached = sampler.sample_source();
    buckets.resize(
        std::max(buckets.size(), static_cast<std::size_t>(reached.back().distance / width) + 1));
    for (auto first = reached.begin() + 1; first != reached.end();) {
      const Cost bucket = first->distance / width;
      const auto last = std::ranges::lower_bound(first, reached.end(), (bucket + 1) * width, {},
                                                 &ReferenceSolver::Settled::distance);
      const auto target =
          first + static_cast<std::ptrdiff_t>(random.below(static_cast<std::size_t>(last - first)));
      buckets[static_cast<std::size_t>(bucket)].offer(
          {.query = {.source = reached.front().node, .target = target->node},
           .optimal_cost = target->distance,
           .bucket = bucket},
          count, random);
      first = last;
    }
  }
  std::vector<Task> tasks;
  for (const Reservoir& bucket : buckets) {
    if (bucket.kept.size() == count) {
      tasks.insert(tasks.end(), bucket.kept.begin(), bucket.kept.end());
    }
  }
  return tasks;
}

std::int64_t expected_count_by_bucket(const AnyMap& map, const Options& options) {
  Random any(0);
  const Cost width = options.integer("bucket_width") * std::get<Grid>(map).rules().costs.straight;
  return options.integer("count") *
         ((PairSampler(map, any).sample_source().back().distance / width) + 1);
}

const QueryGenerators::Entry by_bucket_entry({
    .name = "bucket",
    .summary = "On a grid, the same number of queries for each range of path lengths",
    .options = {{.name = "count",
                 .domain = IntegerRange{1, 1000},
                 .default_value = "10",
                 .help = "queries in each bucket; a bucket that stays short of them is left out"},
                {.name = "bucket_width",
                 .domain = IntegerRange{1, 1'000'000},
                 .default_value = std::to_string(standard_bucket_width),
                 .help = "the range of lengths in a bucket, in straight moves"}},
    .needs_grid = true,
    .expected_count = expected_count_by_bucket,
    .draw = tasks_by_bucket,
});

}  // namespace
}  // namespace waymark
