#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "harness/model/experiment.hpp"
#include "harness/model/verdict.hpp"
#include "harness/run/worker_protocol.hpp"

namespace waymark {

/// What one algorithm did on one query.
struct Outcome {
  Verdict verdict{.status = Status::solved};
  /// The result that the last pass reported, if the algorithm answered.
  std::optional<ReportedResult> result{};
  std::unique_ptr<ExtraMetrics> extra{};
  /// The query's time in each timed pass.
  std::vector<std::chrono::nanoseconds> times{};
};

/// How much of an algorithm's timed work was held up by other processes.
struct Contention {
  /// The duration of the timed work, without `preemption.corrected`.
  std::chrono::nanoseconds time{};
  Preemption preemption{};

  void operator+=(const Contention& other) {
    time += other.time;
    preemption += other.preemption;
  }
};

/// What one algorithm did on one map.
struct MapResult {
  Applicability applicability;
  std::optional<Preparation> preparation{};
  /// The memory that the algorithm held after its last query.
  std::int64_t bytes = 0;
  std::vector<std::string> warnings{};
  /// The contention during the latest range of tasks.
  Contention contention{};
  /// The verdict that every query gets if preprocessing failed.
  std::optional<Verdict> failed_preparation{};
  /// An outcome for each task. It is empty if the algorithm did not run.
  std::vector<Outcome> outcomes{};
};

struct Measurement {
  const Problem* problem;
  AnyMap map;
  /// Each task has its optimal cost, unless it starts or ends on a blocked cell.
  std::vector<Task> tasks;
  /// A result for each algorithm of the experiment.
  std::vector<MapResult> map_results;
};

inline bool has_fault(const Measurement& measurement) {
  return std::ranges::any_of(measurement.map_results, [](const MapResult& map_result) {
    return std::ranges::any_of(map_result.outcomes, [](const Outcome& outcome) {
      return is_fault(outcome.verdict.status);
    });
  });
}

}  // namespace waymark
