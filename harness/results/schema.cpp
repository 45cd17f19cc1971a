#include "harness/results/schema.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "harness/model/path_file.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/results/summary.hpp"

namespace waymark {
namespace {

// These are in the order of the enumerations of `Column`.
constexpr std::array role_words{"key",     "query",     "status", "answer",
                                "measure", "parameter", "remark"};
constexpr std::array unit_words{"none", "cost", "ns", "bytes", "share", "ratio", "indicator"};
constexpr std::array scale_words{"log", "linear", "automatic"};
constexpr std::array best_words{"least", "most", "neither"};

void put_column(YAML::Emitter& out, const Column& column) {
  const auto word = [](const auto& words, auto value) {
    return words.at(static_cast<std::size_t>(value));
  };
  out << YAML::Flow << YAML::BeginMap;
  put_text(out, "name", column.name);
  out << "role" << word(role_words, column.role) << "unit" << word(unit_words, column.unit);
  if (column.role == Column::Role::measure || column.role == Column::Role::answer)
    out << "scale" << word(scale_words, column.scale) << "best" << word(best_words, column.best);
  for (const auto& [key, text] :
       {std::pair("metric", column.metric), {"title", column.title}, {"heading", column.heading}}) {
    if (!text.empty()) put_text(out, key, text);
  }
  out << YAML::EndMap;
}

void put_columns(YAML::Emitter& out, const std::string& file, const std::vector<Column>& columns) {
  out << YAML::DoubleQuoted << file << YAML::BeginSeq;
  for (const Column& column : columns) put_column(out, column);
  out << YAML::EndSeq;
}

void put_problem(YAML::Emitter& out, const ProblemKind& kind) {
  const ReportDefaults& report = kind.report;
  out << "problem" << YAML::BeginMap;
  put_text(out, "kind", kind.name);
  put_text(out, "detail_file", kind.details.name);
  put_text(out, "query_noun", report.query_noun);
  put_texts(out, "trend_metrics", report.trend_metrics);
  put_texts(out, "table_metrics", report.table_metrics);
  out << "parameter_titles" << YAML::BeginMap;
  for (const auto& [parameter, title] : report.parameter_titles) put_text(out, parameter, title);
  out << YAML::EndMap << "figures" << YAML::BeginSeq;
  for (const ReportDefaults::Figure& figure : report.figures) {
    out << YAML::Flow << YAML::BeginMap;
    put_text(out, "kind", figure.kind);
    put_text(out, "metric", figure.metric);
    put_text(out, "only_if", figure.only_if);
    out << "exceeds" << figure.exceeds;
    put_text(out, "at_greatest", figure.at_greatest);
    out << YAML::EndMap;
  }
  out << YAML::EndSeq << YAML::EndMap;
}

}  // namespace

void put_schema(YAML::Emitter& out, const Experiment& experiment) {
  const ProblemKind& kind = *experiment.kind;
  put_problem(out, kind);
  out << "columns" << YAML::BeginMap;
  put_columns(out, "results.csv", result_table(experiment).columns());
  if (!kind.details.name.empty())
    put_columns(out, kind.details.name, detail_table(experiment, kind.details.columns).columns());
  if (has_path_file(experiment)) put_columns(out, path_file, path_file_table(experiment).columns());
  put_columns(out, "passes.csv", pass_table(experiment).columns());
  put_columns(out, "preparations.csv", preparation_table().columns());
  put_columns(out, "summary.csv", summary_file_table(experiment).columns());
  out << YAML::EndMap;
}

}  // namespace waymark
