// Times the queries of every shortest-path algorithm on generated maps.

#include "algorithms/core/algorithm.hpp"
#include "harness/benchmarks/run_benchmarks.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark {
namespace {

void search(benchmark::State& state, const Algorithm* algorithm, const AnyMap& map,
            const std::vector<Task>& tasks) {
  const auto solver = algorithm->prepare({.map = map, .options = Options(algorithm->options)});
  Answer answer;
  double expansions = 0;
  while (state.KeepRunningBatch(std::ssize(tasks))) {
    for (const Task& task : tasks) {
      solver->solve(task.query, answer);
      expansions += static_cast<double>(answer.counters.expansions);
    }
  }
  state.counters["per_expansion"] = {expansions,
                                     benchmark::Counter::kIsRate | benchmark::Counter::kInvert};
}

void register_on(const std::string& name, const AnyMap& map) {
  const std::vector<Task> tasks = generated_tasks(map, "random", {{"count", "50"}});
  for (const Algorithm& algorithm : Algorithms::all()) {
    const Setup setup{.map = map, .options = Options(algorithm.options)};
    if (!algorithm.prepare.makes<Solver>() || !algorithm.assess(setup).skip_reason.empty())
      continue;
    benchmark::RegisterBenchmark((name + "/" + algorithm.name).c_str(), search, &algorithm, map,
                                 tasks)
        ->Unit(benchmark::kMicrosecond);
  }
}

}  // namespace
}  // namespace waymark

int main(int argc, char** argv) {
  using waymark::generated_map;
  waymark::register_on("road-10k", generated_map("road", {{"nodes", "10000"}}));
  waymark::register_on("road-250k", generated_map("road", {{"nodes", "250000"}}));
  waymark::register_on("random-512", generated_map("random", {{"width", "512"}}));
  waymark::register_on("maze-512",
                       generated_map("maze", {{"width", "512"}, {"corridor_width", "8"}}));
  return waymark::run_benchmarks(argc, argv);
}
