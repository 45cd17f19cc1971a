// Times every map generator at two sizes, and every query generator.

#include "harness/benchmarks/run_benchmarks.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark {
namespace {

void make_map(benchmark::State& state, const MapGenerator* generator) {
  const std::int64_t side = state.range(0);
  const Given size = generator->makes_grid ? Given{{"width", std::to_string(side)}}
                                           : Given{{"nodes", std::to_string(side * side)}};
  while (state.KeepRunning()) benchmark::DoNotOptimize(generated_map(generator->name, size));
  state.SetItemsProcessed(state.iterations() * side * side);
}

void make_queries(benchmark::State& state, const QueryGenerator* generator) {
  const AnyMap map = generated_map("random", {});
  while (state.KeepRunning()) benchmark::DoNotOptimize(generated_tasks(map, generator->name, {}));
}

void register_all() {
  for (const MapGenerator& generator : MapGenerators::all()) {
    benchmark::RegisterBenchmark(("maps/" + generator.name).c_str(), make_map, &generator)
        ->ArgName("root_of_nodes")
        ->Arg(100)
        ->Arg(1000)
        ->Unit(benchmark::kMillisecond);
  }
  for (const QueryGenerator& generator : QueryGenerators::all()) {
    benchmark::RegisterBenchmark(("queries/" + generator.name).c_str(), make_queries, &generator)
        ->Unit(benchmark::kMillisecond);
  }
}

}  // namespace
}  // namespace waymark

int main(int argc, char** argv) {
  waymark::register_all();
  return waymark::run_benchmarks(argc, argv);
}
