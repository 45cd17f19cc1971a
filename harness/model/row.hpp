#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "harness/model/csv.hpp"
#include "harness/model/problem.hpp"

namespace waymark {

/// What is wrong with a published query, if anything is. That is never an algorithm's fault.
enum class DataFault : std::uint8_t { none, blocked_end, wrong_length };

/// All that the result files say about a query, whichever algorithm ran it.
struct QueryFacts {
  Task task;
  /// These are the ids of its ends, which are empty if the query is not a pair.
  IdCell source;
  IdCell target;
  /// This is `infinite_cost` if there is no optimum to compare with.
  Cost optimum;
  DataFault data_fault;

  friend auto fields(QueryFacts& self) {
    return std::tie(self.task, self.source.text, self.target.text, self.optimum, self.data_fault);
  }
};

/// What one algorithm did on one query, over all passes.
struct Row {
  Verdict verdict;
  /// The result is missing if the algorithm never answered.
  std::optional<ReportedResult> result;
  std::optional<double> gap;
  /// The time of each timed pass, and their median.
  std::vector<std::chrono::nanoseconds> pass_times;
  std::optional<std::int64_t> time_ns;
  /// The time of the algorithm's baseline in the same passes.
  std::optional<std::int64_t> baseline_time_ns{};
  /// The values of the problem's metrics, and the rows for its detail file. Both may be empty.
  std::vector<std::optional<double>> kind_metrics{};
  std::vector<std::string> details{};
  /// The cells of the answer's rows in `paths.csv`, unless that is the detail file.
  std::vector<std::string> paths{};

  [[nodiscard]] Status status() const { return verdict.status; }
  [[nodiscard]] Cost cost() const { return result ? result->cost : infinite_cost; }

  /// There is no count if the algorithm never answered, or does not report its counts.
  [[nodiscard]] std::optional<std::int64_t> count(std::int64_t Counters::* which,
                                                  const AlgorithmConfig& config) const {
    if (!result || !config.algorithm.reports_counts) return std::nullopt;
    return result->counters.*which;
  }

  /// The value of `Experiment::metrics[index]`, which is either a metric of the kind of problem or
  /// one of the algorithm's own counters. `unit` is the weight that reads as 1 on the map.
  [[nodiscard]] std::optional<double> metric(const Experiment& experiment, std::size_t index,
                                             const AlgorithmConfig& config, Cost unit) const {
    if (index < kind_metrics.size()) return kind_metrics[index];
    const std::vector<CounterColumn>& own = config.algorithm.counters;
    const auto found = std::ranges::find(own, experiment.metrics[index].name, &CounterColumn::name);
    if (!result || found == own.end()) return std::nullopt;
    const std::int64_t value = result->own_counts.at(static_cast<std::size_t>(found - own.begin()));
    if (found->unit == CounterUnit::count) return value;
    if (value >= infinite_cost) return std::nullopt;
    return static_cast<double>(value) / static_cast<double>(unit);
  }

  friend auto fields(Row& self) {
    return std::tie(self.verdict, self.result, self.gap, self.pass_times, self.time_ns,
                    self.baseline_time_ns, self.kind_metrics, self.details, self.paths);
  }
};

/// The time and memory of preprocessing for one map. The time includes that of building any shared
/// tables, even if an earlier worker built them.
struct Preparation {
  std::chrono::nanoseconds time{};
  std::int64_t bytes = 0;
  bool was_reused = false;
};

/// The median of the passes' times, or nothing if there was no timed pass.
inline std::optional<std::int64_t> median_ns(std::vector<std::chrono::nanoseconds> times) {
  if (times.empty()) return std::nullopt;
  std::ranges::sort(times);
  return ((times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2).count();
}

}  // namespace waymark
