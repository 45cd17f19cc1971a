#include "harness/results/summary.hpp"

#include <fmt/ranges.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace waymark {
namespace {

using Role = Column::Role;
using Unit = Column::Unit;

// Returns a column's value function, which joins the distinct texts that `describe` gives on a
// setting's maps. There is nearly always just one.
auto described(std::function<std::string(const Applicability&, const AlgorithmConfig&)> describe) {
  return [describe = std::move(describe)](const SummaryRow& row) {
    std::set<std::string> distinct;
    for (const PlannedMap* planned : row.summary->maps) {
      const auto& [applicability, failure] = (*planned->assessments)[row.index];
      if (applicability.skip_reason.empty() && !failure)
        distinct.insert(describe(applicability, *row.config));
    }
    return fmt::format("{}", fmt::join(distinct, "; "));
  };
}

void add_counts(CsvTable<SummaryRow>& table) {
  table.add({"maps"}, [](auto& row) { return row.tally().maps; });
  table.add({"queries"}, [](auto& row) { return row.tally().queries(); });
  for (std::size_t status = 0; status < status_names.size(); ++status) {
    table.add({std::string(status_names[status])},
              [status](auto& row) { return row.tally().statuses[status]; });
  }
  table.add({"data_faults"}, [](auto& row) { return row.tally().data_faults; });
  table.add({"coverage", Role::measure, Unit::share}, [](auto& row) {
    return Mean{.sum = static_cast<double>(row.tally().answered()), .count = row.tally().valid()}
        .value();
  });
  table.add({"compared"}, [](auto& row) { return row.means().queries(); });
}

void add_means(CsvTable<SummaryRow>& table) {
  const auto add = [&](const char* name, Unit unit, auto value_of) {
    table.add({name, Role::measure, unit},
              [value_of](const SummaryRow& row) { return std::invoke(value_of, row.means()); });
  };
  const auto if_prepared = [](std::int64_t Means::* bytes) {
    return [bytes](const Means& means) {
      return means.preparation_ns.count > 0 ? std::optional(means.*bytes) : std::nullopt;
    };
  };
  add("mean_cost", Unit::cost, [](auto& means) { return means.cost.value(); });
  add("mean_expansions", Unit::none, [](auto& means) { return means.expansions.value(); });
  add("mean_gap", Unit::share, [](auto& means) { return means.gap.value(); });
  add("max_gap", Unit::share, [](auto& means) {
    return means.gap.count > 0 ? std::optional(means.greatest_gap) : std::nullopt;
  });
  add("mean_time_ns", Unit::ns, [](auto& means) { return means.time_ns.value(); });
  add("max_time_ns", Unit::ns, &Means::slowest_ns);
  add("ns_per_expansion", Unit::ns, &Means::ns_per_expansion);
  add("mean_baseline_time_ns", Unit::ns, &Means::baseline_ns);
  add("speedup", Unit::none, &Means::speedup);
  add("expansion_time_ratio", Unit::none, &Means::expansion_time_ratio);
  add("preparation_ns", Unit::ns, [](auto& means) { return means.preparation_ns.value(); });
  add("preparation_queries", Unit::none, &Means::preparation_queries);
  table.add({"preparations_reused"}, [](auto& row) { return row.tally().reused_preparations; });
  add("preparation_bytes", Unit::bytes, if_prepared(&Means::prepared_bytes));
  add("memory_bytes", Unit::bytes, if_prepared(&Means::bytes));
}

}  // namespace

CsvTable<SummaryRow> summary_file_table(const Experiment& experiment) {
  CsvTable<SummaryRow> table;
  table.add({"scenario", Role::key}, scenario_of);
  table.add({"setting", Role::key}, setting_of);
  table.add({"algorithm", Role::key}, label_of);
  add_counts(table);
  add_means(table);
  table.add({"baseline", Role::remark},
            [&experiment](auto& row) { return experiment.algorithms[row.config->baseline].label; });
  table.add({"guarantee", Role::remark}, described([](auto& each, auto&) {
              return each.guarantee.describe() + (each.may_keep_plans ? " when it replans" : "");
            }));
  table.add({"heuristic", Role::remark},
            described([](auto& each, auto&) { return each.heuristic; }));
  table.add({"calls", Role::remark}, described([](auto& each, auto& config) {
              return each.calls_indirectly || config.options.calls_indirectly() ? "indirect"
                                                                                : "inline";
            }));
  for (std::size_t index = 0; const Column& metric : experiment.metrics) {
    table.add({"mean_" + metric.name, Role::measure, metric.unit},
              [own = index++](auto& row) { return row.means().metric(own); });
  }
  add_parameter_columns(table, experiment);
  return table;
}

}  // namespace waymark
