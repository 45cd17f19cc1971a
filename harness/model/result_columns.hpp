#pragma once

// The columns of the result files. Each is declared once, with its meaning and its value, and both
// the CSV files and the manifest are written from these tables. docs/results.md describes them.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/model/csv.hpp"
#include "harness/model/row.hpp"

namespace waymark {

/// The setting and the algorithm that a row of any result file belongs to.
struct RowOwner {
  const Setting* setting;
  const AlgorithmConfig* config;
};

/// What a row of `results.csv`, of `passes.csv` or of a detail file is made from.
struct QueryRow : RowOwner {
  const Workload* workload;
  const QueryFacts* query;
  const Row* row;
  /// The weight that reads as 1 on the map, and the name of that 1.
  Cost unit;
  std::string_view unit_name;
  std::string_view host;
  /// This is `SavedRow::addition`, for `passes.csv`.
  std::size_t addition = 0;
  /// The cells that the kind of problem supplies, for a row of its detail file.
  std::string_view detail{};
};

/// What a row of `preparations.csv` is made from.
struct PreparationRow : RowOwner {
  const Workload* workload;
  Preparation preparation;
  /// The most memory that the algorithm held after its queries.
  std::int64_t bytes;
};

CsvTable<QueryRow> result_table(const Experiment& experiment);
/// `own` are the columns whose cells are in `QueryRow::detail`.
CsvTable<QueryRow> detail_table(const Experiment& experiment, const std::vector<Column>& own);
CsvTable<QueryRow> pass_table(const Experiment& experiment);
CsvTable<PreparationRow> preparation_table();

/// The tables that every result folder has.
inline constexpr std::array<std::string_view, 4> standard_tables{"results.csv", "summary.csv",
                                                                 "passes.csv", "preparations.csv"};

/// Whether `name` may be that of a detail file: a CSV file in the result folder itself, and not one
/// of the standard tables.
inline bool is_detail_file_name(std::string_view name) {
  return name.ends_with(".csv") && name.find('/') == std::string_view::npos &&
         std::ranges::count(standard_tables, name) == 0;
}

/// The names of the parameters that the experiment file gives anywhere: first those of its
/// scenarios and its problem, and then those of its algorithms.
std::vector<std::string> given_parameters(const Experiment& experiment);

/// A parameter's value in a row, even if that is a default. It is empty where it does not apply.
std::string_view parameter_value(const RowOwner& owner, const std::string& name);

template <std::derived_from<RowOwner> Source>
void add_parameter_columns(CsvTable<Source>& table, const Experiment& experiment) {
  for (const std::string& name : given_parameters(experiment)) {
    table.add({name, Column::Role::parameter},
              [name](const RowOwner& owner) { return parameter_value(owner, name); });
  }
}

inline const std::string& scenario_of(const RowOwner& owner) { return owner.setting->scenario; }
inline const std::string& setting_of(const RowOwner& owner) { return owner.setting->title; }
inline const std::string& label_of(const RowOwner& owner) { return owner.config->label; }

/// The columns of the four usual counts, each with its member of `Counters`.
std::vector<std::pair<Column, std::int64_t Counters::*>> count_columns();

}  // namespace waymark
