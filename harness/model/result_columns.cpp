#include "harness/model/result_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "harness/model/problem_kind.hpp"

namespace waymark {
namespace {

using Role = Column::Role;
using Unit = Column::Unit;
using Scale = Column::Scale;

const std::string& map_of(const QueryRow& source) { return source.workload->map_name; }
std::int64_t position_of(const QueryRow& source) { return source.query->task.position; }

std::string_view note_of(const QueryRow& source) {
  const DataFault fault = source.query->data_fault;
  if (!source.row->verdict.note.empty() || fault == DataFault::none)
    return source.row->verdict.note;
  return fault == DataFault::blocked_end
             ? "data fault: the query starts or ends on a blocked cell"
             : "data fault: the published length is not the optimal cost on this map";
}

// Both results.csv and the detail file start with these columns.
CsvTable<QueryRow> key_table() {
  CsvTable<QueryRow> table;
  table.add({"scenario", Role::key}, scenario_of);
  table.add({"map", Role::key}, map_of);
  table.add({"query", Role::query}, position_of);
  table.add({"source", Role::query}, [](auto& each) { return each.query->source; });
  table.add({"target", Role::query}, [](auto& each) { return each.query->target; });
  table.add({"algorithm", Role::key}, label_of);
  return table;
}

void add_answer_columns(CsvTable<QueryRow>& table) {
  table.add({"status", Role::status}, [](auto& each) { return name_of(each.row->status()); });
  table.add({.name = "cost", .role = Role::answer, .unit = Unit::cost, .scale = Scale::linear},
            [](auto& each) { return CostInUnit{each.row->cost(), each.unit}; });
  table.add({"optimal_cost", Role::query, Unit::cost},
            [](auto& each) { return CostInUnit{each.query->optimum, each.unit}; });
  table.add({.name = "gap",
             .unit = Unit::share,
             .title = "Gap to the optimal cost",
             .scale = Scale::automatic},
            [](auto& each) { return each.row->gap; });
}

void add_work_columns(CsvTable<QueryRow>& table, const Experiment& experiment) {
  for (const auto& [column, member] : count_columns()) {
    table.add(column,
              [which = member](auto& each) { return each.row->count(which, *each.config); });
  }
  table.add({.name = "time_ns", .unit = Unit::ns, .title = "Time per query"},
            [](auto& each) { return each.row->time_ns; });
  for (std::size_t index = 0; index < experiment.metrics.size(); ++index) {
    table.add(experiment.metrics[index], [&experiment, index](auto& each) {
      return each.row->metric(experiment, index, *each.config, each.unit);
    });
  }
}

// The values of these columns come from the query's file or generator.
void add_query_columns(CsvTable<QueryRow>& table) {
  table.add({.name = "bucket", .role = Role::query, .title = "Bucket of path length"},
            [](auto& each) { return each.query->task.bucket; });
  table.add({"published_cost", Role::query, Unit::cost}, [](auto& each) {
    const std::optional<PublishedLength>& published = each.query->task.published;
    return published && std::isfinite(published->length) ? std::optional(published->length)
                                                         : std::nullopt;
  });
  table.add({.name = "dijkstra_rank", .role = Role::query, .title = "Dijkstra rank"},
            [](auto& each) { return each.query->task.rank; });
}

}  // namespace

std::vector<std::pair<Column, std::int64_t Counters::*>> count_columns() {
  return {{{.name = "expansions", .title = "Expansions per query"}, &Counters::expansions},
          {{.name = "reexpansions"}, &Counters::reexpansions},
          {{.name = "generated", .title = "Generated nodes per query"}, &Counters::generated},
          {{.name = "queue_peak"}, &Counters::queue_peak}};
}

CsvTable<QueryRow> result_table(const Experiment& experiment) {
  CsvTable<QueryRow> table = key_table();
  add_answer_columns(table);
  add_work_columns(table, experiment);
  add_query_columns(table);
  table.add({"baseline_time_ns", Role::measure, Unit::ns},
            [](auto& each) { return each.row->baseline_time_ns; });
  table.add({"cost_unit", Role::query}, &QueryRow::unit_name);
  table.add({"source_snap_m", Role::query},
            [](auto& each) { return each.query->task.source_snap_metres; });
  table.add({"target_snap_m", Role::query},
            [](auto& each) { return each.query->task.target_snap_metres; });
  table.add({"host", Role::remark}, &QueryRow::host);
  table.add({"setting", Role::key}, setting_of);
  add_parameter_columns(table, experiment);
  table.add({"note", Role::remark}, note_of);
  return table;
}

CsvTable<QueryRow> detail_table(const Experiment& experiment, const std::vector<Column>& own) {
  CsvTable<QueryRow> table = key_table();
  table.add_several(own, [](CsvRow& row, const QueryRow& source) { row.add_cells(source.detail); });
  table.add({"setting", Role::key}, setting_of);
  add_parameter_columns(table, experiment);
  return table;
}

CsvTable<QueryRow> pass_table(const Experiment& experiment) {
  CsvTable<QueryRow> table;
  table.add({"setting", Role::key}, setting_of);
  table.add({"map", Role::key}, map_of);
  table.add({"query", Role::query}, position_of);
  table.add({"algorithm", Role::key}, label_of);
  table.add({"addition", Role::key}, &QueryRow::addition);
  for (std::size_t pass = 0; std::cmp_less(pass, experiment.repetitions); ++pass) {
    table.add({fmt::format("pass_{}_ns", pass + 1), Role::measure, Unit::ns}, [pass](auto& each) {
      const auto& times = each.row->pass_times;
      return pass < times.size() ? std::optional(times[pass].count()) : std::nullopt;
    });
  }
  return table;
}

CsvTable<PreparationRow> preparation_table() {
  CsvTable<PreparationRow> table;
  table.add({"setting", Role::key}, setting_of);
  table.add({"map", Role::key}, [](auto& each) { return each.workload->map_name; });
  table.add({"algorithm", Role::key}, label_of);
  table.add({.name = "preparation_ns", .unit = Unit::ns, .title = "Preparation time"},
            [](auto& each) { return each.preparation.time.count(); });
  table.add({.name = "preparation_bytes", .unit = Unit::bytes, .title = "Memory after preparation"},
            [](auto& each) { return each.preparation.bytes; });
  table.add({.name = "memory_bytes",
             .unit = Unit::bytes,
             .metric = "memory",
             .title = "Memory",
             .heading = "Memory"},
            &PreparationRow::bytes);
  return table;
}

std::vector<std::string> given_parameters(const Experiment& experiment) {
  std::vector<std::string> names;
  const auto add = [&](const Parameters& parameters, std::string_view prefix) {
    for (const Parameter& parameter : at_least(Parameter::Origin::given, parameters)) {
      if (parameter.name.starts_with(prefix) && std::ranges::count(names, parameter.name) == 0)
        names.push_back(parameter.name);
    }
  };
  for (const std::string_view prefix : {"seed", "map.", "queries.", "problem."}) {
    for (const Setting& setting : experiment.settings) add(setting.parameters, prefix);
  }
  for (const AlgorithmConfig& config : experiment.algorithms) add(config.parameters, "");
  return names;
}

std::string_view parameter_value(const RowOwner& owner, const std::string& name) {
  for (const Parameters* parameters : {&owner.setting->parameters, &owner.config->parameters}) {
    const auto found = std::ranges::find(*parameters, name, &Parameter::name);
    if (found != parameters->end()) return found->value;
  }
  return "";
}

}  // namespace waymark
