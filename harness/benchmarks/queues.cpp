// Times one pop and one push on a queue of steady size, with keys near the last one popped.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/queues/heap.hpp"
#include "scenarios/random.hpp"

namespace waymark {
namespace {

constexpr WeightProfile weights{.median = 1000};
constexpr std::size_t steps = 1 << 16;

template <class Queue>
void hold(benchmark::State& state, Queue queue, Cost fall) {
  const auto size = static_cast<std::size_t>(state.range(0));
  Random random(1);
  std::vector<Cost> changes(steps);
  std::ranges::generate(changes,
                        [&] { return static_cast<Cost>(random.below(2 * weights.median)) - fall; });
  constexpr Cost first_key = 100 * weights.median;
  while (state.KeepRunningBatch(steps)) {
    queue.clear(first_key);
    Cost key = first_key;
    for (std::size_t step = 0; step < steps; ++step) {
      queue.push({.key = std::max<Cost>(0, key + changes[step])}, node_at(step));
      if (step < size) continue;
      queue.find_best([](Node) { return false; }, [](Node) {}, 0);
      key = queue.best_key();
      queue.pop();
    }
    benchmark::DoNotOptimize(key);
  }
}

void heap(benchmark::State& state, Cost fall) { hold(state, Heap(), fall); }
void bucket_ring(benchmark::State& state, Cost fall) { hold(state, BucketRing(weights, 0), fall); }
void bucket_heaps(benchmark::State& state, Cost fall) {
  hold(state, BucketHeaps(weights, steps), fall);
}

BENCHMARK_CAPTURE(heap, rising_keys, 0)->Range(64, 4096);
BENCHMARK_CAPTURE(bucket_ring, rising_keys, 0)->Range(64, 4096);
BENCHMARK_CAPTURE(bucket_heaps, rising_keys, 0)->Range(64, 4096);
BENCHMARK_CAPTURE(heap, falling_keys, weights.median / 2)->Range(64, 4096);
BENCHMARK_CAPTURE(bucket_ring, falling_keys, weights.median / 2)->Range(64, 4096);
BENCHMARK_CAPTURE(bucket_heaps, falling_keys, weights.median / 2)->Range(64, 4096);

}  // namespace
}  // namespace waymark
