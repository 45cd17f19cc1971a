#include "harness/results/batch.hpp"

#include <algorithm>

#include "algorithms/maps/map_text.hpp"
#include "harness/model/path_file.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/system/machine.hpp"

namespace waymark {
namespace {

QueryFacts facts_of(const Measurement& measurement, const Task& task) {
  const AnyMap& map = measurement.map;
  DataFault fault = task.optimal_cost ? DataFault::none : DataFault::blocked_end;
  if (task.optimal_cost && task.published && task.published->applies &&
      !agrees_with_published(task, *task.optimal_cost, unit_of(map))) {
    fault = DataFault::wrong_length;
  }
  const auto id = [&](Node end) { return IdCell{task.is_pair() ? id_text(map, end) : ""}; };
  return {.task = task,
          .source = id(task.query.source),
          .target = id(task.query.target),
          .optimum = measurement.problem->has_optimum() ? task.optimal_cost.value_or(infinite_cost)
                                                        : infinite_cost,
          .data_fault = fault};
}

std::optional<double> gap_of(const Outcome& outcome, Cost optimum) {
  const Cost cost = outcome.result.value_or(ReportedResult{}).cost;
  // An unsolved answer with extra metrics may have a partial cost, as an episode that stopped short
  // of its goal does. Such a cost cannot be compared with the optimum.
  const bool is_comparable = outcome.verdict.status == Status::solved || !outcome.extra;
  if (cost == infinite_cost || optimum == infinite_cost || !is_comparable) return std::nullopt;
  if (cost == optimum) return 0;
  if (optimum == 0 || cost < 0) return std::nullopt;
  return static_cast<double>(cost - optimum) / static_cast<double>(optimum);
}

Row row_of(const ProblemKind& kind, const AnyMap& map, const Outcome& outcome, Cost optimum) {
  Row row{.verdict = outcome.verdict,
          .result = outcome.result,
          .gap = gap_of(outcome, optimum),
          .pass_times = outcome.times,
          .time_ns = median_ns(outcome.times)};
  if (!outcome.extra) return row;
  for (const Metric& metric : kind.metrics)
    row.kind_metrics.push_back(metric.value(*outcome.extra));
  row.details = outcome.extra->details(map);
  row.paths = path_file_cells(map, outcome.extra->written_paths);
  return row;
}

}  // namespace

Batch Batch::of(const Experiment& experiment, const Measurement& measurement,
                std::span<const std::size_t> configs, std::size_t first, std::size_t end) {
  Batch batch{.host = host_name(),
              .cpu = cpu_name(),
              .unit = unit_of(measurement.map),
              .unit_name = std::string(unit_name_of(measurement.map)),
              .queries = {},
              .parts = {}};
  for (const Task& task : std::span(measurement.tasks).subspan(first, end - first))
    batch.queries.push_back(facts_of(measurement, task));
  for (const std::size_t config_index : configs) {
    const MapResult& own = measurement.map_results[config_index];
    const auto& baseline =
        measurement.map_results[experiment.algorithms[config_index].baseline].outcomes;
    Part& part = batch.parts.emplace_back(
        Part{config_index, own.preparation, own.bytes, own.contention, own.warnings, {}});
    for (std::size_t task = first; task < end; ++task) {
      Row& row =
          part.rows.emplace_back(row_of(*experiment.kind, measurement.map, own.outcomes[task],
                                        batch.queries[task - first].optimum));
      if (!baseline.empty()) row.baseline_time_ns = median_ns(baseline[task].times);
    }
  }
  return batch;
}

const Row* SavedRow::beside(std::size_t config_index) const {
  const auto other = std::ranges::find(batch->parts, config_index, &Batch::Part::config_index);
  if (other == batch->parts.end()) return nullptr;
  return &other->rows[static_cast<std::size_t>(row - part->rows.data())];
}

}  // namespace waymark
