#include <algorithm>
#include <bit>
#include <map>

#include "scenarios/queries/pair_sampler.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

std::vector<Task> tasks_by_rank(const AnyMap& map, const Options& options, Random& random,
                                const OnProgress& on_progress) {
  PairSampler sampler(map, random);
  // Queries from one source must not follow each other, or each would warm the caches for the next.
  std::map<std::int64_t, std::vector<Task>> by_rank;
  for (std::int64_t done = 0; done < options.integer("count"); ++done) {
    on_progress(static_cast<double>(done) / static_cast<double>(options.integer("count")));
    auto reached = sampler.sample_source();
    auto end = reached.end();
    for (auto rank = static_cast<std::int64_t>(std::bit_floor(reached.size() - 1));; rank /= 2) {
      const auto target = reached.begin() + rank;
      std::nth_element(reached.begin() + 1, target, end);
      by_rank[rank].push_back({.query = {.source = reached.front().node, .target = target->node},
                               .optimal_cost = target->distance,
                               .rank = rank});
      if (rank / 2 < options.integer("least")) break;
      end = target;
    }
  }
  std::vector<Task> tasks;
  for (const auto& [rank, own] : by_rank) tasks.insert(tasks.end(), own.begin(), own.end());
  return tasks;
}

std::int64_t expected_count_by_rank(const AnyMap& map, const Options& options) {
  const auto ranks = static_cast<std::int64_t>(std::bit_width(
      (node_count(map) - 1) / std::bit_ceil(static_cast<std::size_t>(options.integer("least")))));
  return options.integer("count") * std::max<std::int64_t>(ranks, 1);
}

const QueryGenerators::Entry by_rank_entry({
    .name = "rank",
    .summary = "From random sources to the nodes of Dijkstra rank 1, 2, 4, 8 and so on",
    .options = {{.name = "count",
                 .domain = IntegerRange{1, max_tasks / 32},
                 .default_value = "20",
                 .help = "the number of sources, and so of queries of each rank"},
                {.name = "least",
                 .domain = IntegerRange{1, max_nodes},
                 .default_value = "1",
                 .help = "lower ranks are left out, but for a source's greatest"}},
    .expected_count = expected_count_by_rank,
    .draw = tasks_by_rank,
});

}  // namespace
}  // namespace waymark
