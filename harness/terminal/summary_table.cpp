#include "harness/terminal/summary_table.hpp"

#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "algorithms/maps/map_text.hpp"
#include "harness/results/batch.hpp"
#include "harness/terminal/text_table.hpp"
#include "harness/terminal/totals_table.hpp"

namespace waymark {
namespace {

std::string failures_in(const Tally& tally) {
  std::vector<std::string> parts;
  for (const Status status : {Status::wrong, Status::crashed, Status::timeout,
                              Status::out_of_memory, Status::failed, Status::step_limit}) {
    if (tally.count(status) > 0) {
      parts.push_back(fmt::format("{} {}", tally.count(status), name_of(status)));
    }
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string one_decimal(double mean) { return fmt::format("{:.1f}", mean); }

std::string count_or_share(double mean) {
  return mean < 10 ? three_digits(mean) : one_decimal(mean);
}

// A table with a block of rows for each setting, and every column that any of them needs.
class SettingTable {
 public:
  SettingTable(const Experiment& experiment, const std::vector<SettingSummary>& summaries)
      : experiment_(&experiment), has_gap_(summaries[0].setting->problem->has_optimum()) {
    for (const SettingSummary& summary : summaries) choose_columns(summary);
    rows_ = {{"", "coverage", "compared", "expansions"}};
    for (const std::size_t index : metrics_)
      rows_[0].push_back(experiment.metrics[index].terminal_heading);
    rows_[0].insert(rows_[0].end(),
                    {has_gap_ ? "gap" : "cost", "time", "slowest", "per expansion"});
    if (shows_baseline_) rows_[0].emplace_back("baseline's time");
    rows_[0].insert(rows_[0].end(), {"speed-up", "preparation", ""});
    for (const SettingSummary& summary : summaries) add_setting(summary);
  }

  [[nodiscard]] std::string text() const { return aligned(rows_); }

 private:
  void choose_columns(const SettingSummary& summary) {
    for (std::size_t config_index = 0; const Tally& tally : summary.tallies) {
      const Tally& baseline = summary.tallies[experiment_->algorithms[config_index++].baseline];
      // An algorithm that was added later had its baseline timed again, and that time then gets a
      // column.
      const std::optional<double> beside = tally.compared.baseline_ns();
      shows_baseline_ = shows_baseline_ || (beside && beside != baseline.compared.time_ns.value());
      for (std::size_t index = 0; index < experiment_->metrics.size(); ++index) {
        if (!experiment_->metrics[index].terminal_heading.empty() && tally.own.metric(index))
          metrics_.insert(index);
      }
    }
  }

  // A query that one algorithm fails to answer is left out of the means of all. So the algorithms
  // that missed no query are shown a second time, with their means over all queries.
  void add_setting(const SettingSummary& summary) {
    rows_.push_back({summary.setting->title});
    std::vector<std::string_view> incomplete;
    std::vector<std::size_t> complete;
    for (std::size_t index = 0; const Tally& tally : summary.tallies) {
      add_row(index, tally, tally.compared);
      if (summary.is_complete(index)) {
        complete.push_back(index);
      } else if (tally.answered() > 0) {
        incomplete.emplace_back(experiment_->algorithms[index].label);
      }
      ++index;
    }
    if (incomplete.empty() || complete.empty()) return;
    rows_.push_back({fmt::format("{}, over all {} queries, without {}", summary.setting->title,
                                 summary.answered_by_any, fmt::join(incomplete, ", "))});
    for (const std::size_t index : complete)
      add_row(index, summary.tallies[index], summary.tallies[index].own);
  }

  void add_row(std::size_t config_index, const Tally& tally, const Means& means) {
    TextRow row{fmt::format("  {}", experiment_->algorithms[config_index].label),
                tally.maps == 0 ? "-" : fmt::format("{}/{}", tally.answered(), tally.valid()),
                std::to_string(means.queries()), or_dash(means.expansions.value(), one_decimal)};
    for (const std::size_t index : metrics_)
      row.push_back(or_dash(means.metric(index), count_or_share));
    row.insert(
        row.end(),
        {has_gap_ ? or_dash(means.gap.value(), percent) : or_dash(means.cost.value(), one_decimal),
         or_dash(means.time_ns.value(), duration), or_dash(means.slowest_ns(), duration),
         or_dash(means.ns_per_expansion(), duration)});
    if (shows_baseline_) row.push_back(or_dash(means.baseline_ns(), duration));
    row.insert(row.end(),
               {or_dash(means.speedup(), times), or_dash(means.preparation_ns.value(), duration),
                tally.maps == 0 ? "skipped" : failures_in(tally)});
    rows_.push_back(std::move(row));
  }

  const Experiment* experiment_;
  bool has_gap_;
  bool shows_baseline_ = false;
  std::set<std::size_t> metrics_;
  std::vector<TextRow> rows_;
};

}  // namespace

std::string summary_table(const Experiment& experiment,
                          const std::vector<SettingSummary>& summaries) {
  return SettingTable(experiment, summaries).text() + totals_table(experiment, summaries);
}

std::string answer_table(const Experiment& experiment, const Measurement& measurement,
                         std::size_t task) {
  std::vector<TextRow> rows{{"", "status", "cost", "gap", "expansions", "generated", "time", ""}};
  std::vector<std::size_t> configs(experiment.algorithms.size());
  std::iota(configs.begin(), configs.end(), 0);
  for (const Batch batch = Batch::of(experiment, measurement, configs, task, task + 1);
       const Batch::Part& part : batch.parts) {
    const Row& row = part.rows[0];
    const AlgorithmConfig& config = experiment.algorithms[part.config_index];
    const auto count = [&](std::int64_t Counters::* which) {
      const std::optional<std::int64_t> value = row.count(which, config);
      return value ? std::to_string(*value) : "-";
    };
    rows.push_back(
        {config.label, std::string(name_of(row.status())),
         row.cost() == infinite_cost ? "-" : cost_with_unit(measurement.map, row.cost()),
         or_dash(row.gap, percent), count(&Counters::expansions), count(&Counters::generated),
         row.pass_times.empty() ? "-" : duration(static_cast<double>(row.pass_times[0].count())),
         row.verdict.note});
  }
  return aligned(rows);
}

}  // namespace waymark
