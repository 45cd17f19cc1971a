// Checks that each registered descriptor, built in or from a plugin, has what the harness needs.

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "algorithms/heuristics/heuristic.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/model/result_columns.hpp"
#include "harness/plugins/plugins.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/generators/map_generator.hpp"
#include "scenarios/grid_rules.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

template <class... Args>
void require(bool holds, fmt::format_string<Args...> otherwise, Args&&... args) {
  if (!holds) throw std::invalid_argument(fmt::format(otherwise, std::forward<Args>(args)...));
}

// `keys` are the other keys of the section in which an experiment file gives these options.
void require_distinct(std::span<const Option> options, std::vector<std::string> keys) {
  for (const Option& option : options) keys.push_back(option.name);
  for (std::set<std::string> seen; const std::string& key : keys) {
    require(seen.insert(folded(key)).second,
            "the option {} is declared twice, or is a key of experiments", quote(key));
  }
}

std::vector<std::string> query_keys() {
  return {"generator", "file", "pairs", "first", "every", "limit", "sample"};
}

// The names of the columns that results have with a kind of problem, before any counters.
std::vector<std::string> columns_of(const ProblemKind& kind) {
  Experiment experiment;
  for (const Metric& metric : kind.metrics) experiment.metrics.push_back(metric.column);
  std::vector<std::string> names = names_of(result_table(experiment).columns());
  names.emplace_back("seed");
  for (const CsvTable table = preparation_table(); const Column& column : table.columns()) {
    if (column.role != Column::Role::key) names.push_back(column.name);
  }
  return names;
}

void require_column_name(const std::string& name, bool is_time) {
  require(
      !name.empty() && name.ends_with("_ns") == is_time &&
          name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos,
      "the column {} must be named in a to z, digits and _, and end in _ns only if it is a time",
      quote(name));
}

void require_sound_counters(std::span<const CounterColumn> counters) {
  if (counters.empty()) return;
  require(counters.size() <= OwnCounts().size(), "it may have at most {} counters",
          OwnCounts().size());
  // Any kind of problem may adapt the algorithm, so its counters must differ from the columns of
  // all.
  std::set<std::string> taken;
  for (const ProblemKind& kind : ProblemKinds::all())
    std::ranges::copy(columns_of(kind), std::inserter(taken, taken.end()));
  for (const CounterColumn& counter : counters) {
    require_column_name(counter.name, /*is_time=*/false);
    require(taken.insert(counter.name).second, "the counter {} has the name of another column",
            quote(counter.name));
  }
}

void require_sound(const ProblemKind& kind) {
  require(kind.solver.is_made_by != nullptr, "it has no .solver");
  require((kind.make != nullptr) != (kind.read != nullptr), "it needs either .make or .read");
  require(!kind.own_queries || kind.own_queries->make, "its .own_queries has no .make");
  require_distinct(kind.options, {"kind"});
  const std::vector<std::string> columns = columns_of(kind);
  for (const Metric& metric : kind.metrics) {
    require_column_name(metric.column.name, metric.column.unit == Column::Unit::ns);
    require(std::ranges::count(columns, metric.column.name) == 1,
            "the metric {} has the name of another column", quote(metric.column.name));
  }
  const auto& [file, details] = kind.details;
  require(
      file.empty() || (is_detail_file_name(file) &&
                       std::ranges::count(details, Column::Role::key, &Column::role) == 1),
      "its .details needs a name of its own that ends in .csv, and one column with the role key");
}

void require_sound(const Algorithm& algorithm) {
  const std::vector<std::string> problems = names_of(ProblemKinds::all());
  require(std::ranges::count(problems, algorithm.problem) > 0, "its .problem must be one of {}",
          fmt::join(problems, ", "));
  require(algorithm.assess != nullptr, "it has no .assess");
  const SolverInterface& solver = ProblemKinds::find(algorithm.problem).solver;
  require((algorithm.prepare.*solver.is_made_by)(),
          "it has no .prepare that makes a {}, as the problem {} needs; is its .problem right?",
          solver.name, algorithm.problem);
  require_distinct(algorithm.options, {"name", "label", "baseline"});
  require_sound_counters(algorithm.counters);
}

// A file must have one format, so no two formats may share an ending.
template <class Format>
void require_sound_format(const Format& format, const std::vector<std::string>& keys) {
  require(format.read != nullptr && !format.endings.empty(), "it needs .read and .endings");
  for (const Format& other : Registry<Format>::all()) {
    for (const std::string& ending : format.endings) {
      require(&other == &format || std::ranges::count(other.endings, folded(ending), folded) == 0,
              "the format {} has the ending {} too", other.name, quote(ending));
    }
  }
  require_distinct(format.options, keys);
}

void require_sound(const MapFormat& format) {
  std::vector<std::string> keys{"generator", "file", "rows", "arcs"};
  std::ranges::copy(names_of(format.companions), std::back_inserter(keys));
  if (format.holds_grids)
    std::ranges::copy(names_of(grid_rule_options()), std::back_inserter(keys));
  require_sound_format(format, keys);
}

void require_sound(const QueryFormat& format) { require_sound_format(format, query_keys()); }

void require_sound(const HeuristicMaker& maker) {
  require(maker.make != nullptr, "it has no .make");
  for (const Algorithm& algorithm : Algorithms::all()) {
    require(folded(algorithm.name) != folded(maker.name), "an algorithm has that name");
    if (std::ranges::count(algorithm.options, "heuristic", &Option::name) == 0) continue;
    for (const Option& option : maker.options) {
      require(std::ranges::count(algorithm.options, option.name, &Option::name) == 1,
              "{} has an option {} already", algorithm.name, quote(option.name));
    }
  }
}

void require_sound(const MapGenerator& generator) {
  require(generator.generate != nullptr, "it has no .generate");
  std::vector<std::string> keys{"generator", "file", "rows", "arcs", "instances", "solvable"};
  if (generator.makes_grid)
    std::ranges::copy(names_of(grid_rule_options()), std::back_inserter(keys));
  require_distinct(generator.options, keys);
}

void require_sound(const QueryGenerator& generator) {
  require((generator.draw || generator.draw_each) && generator.expected_count,
          "it needs .expected_count, and .draw or .draw_each");
  require_distinct(generator.options, query_keys());
}

template <class Descriptor>
void require_all_sound() {
  for (const Descriptor& each : Registry<Descriptor>::all()) {
    try {
      require_sound(each);
    } catch (const std::invalid_argument& reason) {
      throw std::logic_error(registration::rejection(Descriptor::kind, each.name, reason.what()));
    }
  }
}

}  // namespace

void require_sound_descriptors() {
  registration::require_sound();
  require_all_sound<ProblemKind>();
  require_all_sound<HeuristicMaker>();
  require_all_sound<Algorithm>();
  require_all_sound<MapGenerator>();
  require_all_sound<QueryGenerator>();
  require_all_sound<MapFormat>();
  require_all_sound<QueryFormat>();
}

}  // namespace waymark
