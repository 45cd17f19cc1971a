#include "scenarios/queries/pair_sampler.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

void for_each_random_pair(const AnyMap& map, const Options& options, Random& random,
                          const OnTask& on_task) {
  PairSampler sampler(map, random);
  for (std::int64_t left = options.integer("count"); left > 0; --left) {
    if (!on_task({.query = sampler.sample()})) return;
  }
}

const QueryGenerators::Entry random_pairs_entry({
    .name = "random",
    .summary = "Pairs of distinct nodes, drawn evenly from all that a path joins",
    .options = {{.name = "count",
                 .domain = IntegerRange{1, max_tasks},
                 .default_value = "100",
                 .help = "the number of queries"}},
    .expected_count = [](const AnyMap&,
                         const Options& options) { return options.integer("count"); },
    .draw_each = for_each_random_pair,
});

}  // namespace
}  // namespace waymark
