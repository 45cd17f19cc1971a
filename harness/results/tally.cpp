#include "harness/results/tally.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace waymark {
namespace {

std::optional<double> positive_ratio(std::optional<double> above, std::optional<double> below) {
  if (!above || !below || *above <= 0 || *below <= 0) return std::nullopt;
  return *above / *below;
}

bool is_answer(const SavedRow& saved) {
  return saved.row != nullptr && is_answered(saved.row->status());
}

// An algorithm that was added later had the baseline timed again beside it. But if the baseline has
// been redone since, that time is of code which has been replaced.
void add_baseline(Means& means, const AlgorithmConfig& baseline, const SavedRow& own,
                  const SavedRow& its) {
  std::int64_t time = its.row->time_ns.value_or(0);
  if (its.addition <= own.addition) time = own.row->baseline_time_ns.value_or(time);
  means.baseline_time_ns.add(static_cast<double>(time));
  if (const auto expansions = its.row->count(&Counters::expansions, baseline))
    means.baseline_expansions.add(static_cast<double>(*expansions));
}

void add_answer(Means& means, const Experiment& experiment, std::span<const SavedRow> rows,
                std::size_t index) {
  const AlgorithmConfig& config = experiment.algorithms[index];
  const Row& row = *rows[index].row;
  if (const Cost cost = row.cost(); cost != infinite_cost)
    means.cost.add(static_cast<double>(cost) / static_cast<double>(rows[index].batch->unit));
  if (const auto expansions = row.count(&Counters::expansions, config))
    means.expansions.add(static_cast<double>(*expansions));
  const auto time = static_cast<double>(row.time_ns.value_or(0));
  means.time_ns.add(time);
  means.greatest_time_ns = std::max(means.greatest_time_ns, time);
  if (const SavedRow& baseline = rows[config.baseline]; is_answer(baseline))
    add_baseline(means, experiment.algorithms[config.baseline], rows[index], baseline);
  means.metrics.resize(experiment.metrics.size());
  for (std::size_t column = 0; column < means.metrics.size(); ++column) {
    if (const auto value = row.metric(experiment, column, config, rows[index].batch->unit))
      means.metrics[column].add(*value);
  }
  if (const std::optional<double> gap = row.gap) {
    means.gap.add(*gap);
    means.greatest_gap = std::max(means.greatest_gap, *gap);
  }
}

void add_map_costs(Means& means, const MapCosts& costs) {
  if (!costs.preparation) return;
  means.preparation_ns.add(static_cast<double>(costs.preparation->time.count()));
  means.prepared_bytes = std::max(means.prepared_bytes, costs.preparation->bytes);
  means.bytes = std::max(means.bytes, costs.bytes);
}

}  // namespace

std::optional<double> Means::ns_per_expansion() const {
  return positive_ratio(time_ns.sum, expansions.sum);
}

std::optional<double> Means::baseline_ns() const {
  return baseline_time_ns.count == queries() ? baseline_time_ns.value() : std::nullopt;
}

std::optional<double> Means::speedup() const {
  return positive_ratio(baseline_ns(), time_ns.value());
}

std::optional<double> Means::expansion_time_ratio() const {
  return positive_ratio(ns_per_expansion(),
                        positive_ratio(baseline_ns(), baseline_expansions.value()));
}

std::optional<double> Means::preparation_queries() const {
  return positive_ratio(preparation_ns.value(), baseline_ns());
}

std::int64_t Tally::queries() const { return std::reduce(statuses.begin(), statuses.end()); }

SettingTally::SettingTally(const Experiment& experiment, const Setting& setting,
                           std::vector<bool> takes_part)
    : experiment_(&experiment),
      takes_part_(std::move(takes_part)),
      summary_{.setting = &setting, .tallies = std::vector<Tally>(takes_part_.size())},
      on_this_map_(takes_part_.size()) {}

void SettingTally::add(const QueryFacts& query, std::span<const SavedRow> rows) {
  const auto answers = std::ranges::count_if(rows, is_answer);
  const bool is_compared = answers > 0 && answers == std::ranges::count(takes_part_, true);
  has_compared_on_this_map_ = has_compared_on_this_map_ || is_compared;
  summary_.answered_by_any += answers > 0 ? 1 : 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const SavedRow& saved = rows[index];
    if (saved.row == nullptr) continue;
    Tally& tally = summary_.tallies[index];
    ++tally.statuses[static_cast<std::size_t>(saved.row->status())];
    tally.data_faults += query.data_fault == DataFault::none ? 0 : 1;
    if (saved.starts_its_part()) summary_.contention += saved.part->contention;

    MapCosts& costs = on_this_map_[index];
    costs.has_rows = true;
    if (!costs.preparation) costs.preparation = saved.part->preparation;
    costs.bytes = std::max(costs.bytes, saved.part->bytes);
    if (!is_answer(saved)) continue;
    costs.has_answered = true;
    add_answer(tally.own, *experiment_, rows, index);
    if (is_compared) add_answer(tally.compared, *experiment_, rows, index);
  }
}

std::vector<MapCosts> SettingTally::end_map(const PlannedMap& planned) {
  summary_.maps.push_back(&planned);
  for (std::size_t index = 0; const MapCosts& costs : on_this_map_) {
    Tally& tally = summary_.tallies[index++];
    tally.maps += costs.has_rows ? 1 : 0;
    tally.reused_preparations += costs.preparation && costs.preparation->was_reused ? 1 : 0;
    if (!costs.has_answered) continue;
    add_map_costs(tally.own, costs);
    if (has_compared_on_this_map_) add_map_costs(tally.compared, costs);
  }
  has_compared_on_this_map_ = false;
  return std::exchange(on_this_map_, std::vector<MapCosts>(on_this_map_.size()));
}

}  // namespace waymark
