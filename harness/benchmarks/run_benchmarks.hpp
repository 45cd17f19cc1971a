#pragma once

#include <benchmark/benchmark.h>

namespace waymark {

/// Runs the benchmarks that `main` has registered, and returns the exit status.
inline int run_benchmarks(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}

}  // namespace waymark
