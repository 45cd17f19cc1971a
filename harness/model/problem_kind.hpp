#pragma once

#include <any>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/model/csv.hpp"
#include "harness/model/problem.hpp"
#include "scenarios/random.hpp"
#include "scenarios/test_cases/test_case.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {

/// The class that a kind's algorithms must make in their `.prepare`.
struct SolverInterface {
  std::string name;
  bool (SolverFactory::*is_made_by)() const = nullptr;

  template <class Interface>
  static SolverInterface of(std::string name) {
    return {std::move(name), &SolverFactory::makes<Interface>};
  }
};

/// A problem with the parameters that stand for it in the results.
struct ProblemConfig {
  std::shared_ptr<const Problem> problem;
  Parameters parameters;
};

/// Further options of a kind, which `waymark list` shows under a name of their own.
struct OptionGroup {
  std::string name;
  std::string summary;
  std::vector<Option> options;
};

/// How a kind of problem reads queries that are not pairs of nodes. It takes over each scenario's
/// `queries`, apart from `first`, `every`, `limit` and `sample`.
struct OwnQueries {
  struct Input {
    Section section;
    Options options;
    std::map<std::string, std::filesystem::path> files;
  };

  /// The section may have these options, whose lists are sweeps; these keys, whose lists are data;
  /// and these keys, each of which names a file.
  std::vector<Option> options{};
  std::vector<std::string> data_keys{};
  std::vector<std::string> file_keys{};
  /// Returns one map's queries, each of a type that the kind chooses. It is called more than once,
  /// and must return the same each time.
  std::function<std::vector<std::any>(const Input&, const AnyMap&, Random&)> make;
};

/// The option `write_nodes`. A kind that has it fills in `ExtraMetrics::written_paths`, unless its
/// own detail file is `paths.csv`.
inline Option write_nodes_option(const std::string& by_default = "no") {
  return {"write_nodes", Choices{"no", "yes"}, by_default,
          "whether paths.csv lists the nodes of each path"};
}

/// A further column of `results.csv`, whose mean is in `summary.csv`.
struct Metric {
  /// `member` is a number of the kind's `ExtraMetrics`, or a method that returns one. The number
  /// may be optional.
  template <class Own, class Member>
  Metric(Column column, Member Own::* member)
      : column(std::move(column)), value([member](const ExtraMetrics& extra) {
          return std::optional<double>(std::invoke(member, dynamic_cast<const Own&>(extra)));
        }) {}

  Column column;
  std::function<std::optional<double>(const ExtraMetrics&)> value;
};

/// A further result file, with any number of rows for each row of `results.csv`. One of its columns
/// has the role `key`, and tells those rows apart.
struct DetailFile {
  std::string name;
  std::vector<Column> columns;
};

/// What a report of this kind shows unless its settings say otherwise. Metrics are given by their
/// columns' names.
struct ReportDefaults {
  /// A figure that is drawn if the results suit it. The first two members are as in `figures`.
  struct Figure {
    std::string kind;
    std::string metric{};
    /// If `only_if` names a metric, some value of that must be greater than `exceeds`.
    std::string only_if{};
    double exceeds = 0;
    /// If this names a swept parameter, the figure shows only its greatest value.
    std::string at_greatest{};
  };

  /// What a row of `results.csv` is called in the titles of axes.
  std::string query_noun = "query";
  /// These join the figures that every kind has: times, expansions, gaps, speed-ups and sweeps.
  std::vector<Figure> figures{};
  /// These are plotted against each swept parameter, against buckets and against ranks.
  std::vector<std::string> trend_metrics{"time_ns", "expansions"};
  /// These follow the time, the expansions and the gap in the summary table.
  std::vector<std::string> table_metrics{};
  /// The title of an axis for each parameter whose name would not do.
  std::map<std::string, std::string> parameter_titles{};
};

/// How the searches of this kind are pictured.
struct PictureRules {
  /// The module of `waymark_pictures.scenes` that draws a panel. Without one there are no pictures.
  std::string scene{};
  /// Whether a query has later searches, one for each row of the detail file after its first. The
  /// key `replan` of a picture then chooses one.
  bool has_replans = false;
  /// A right answer, for `waymark check` to draw beside a wrong one.
  std::function<Recording(const AnyMap&, Query)> right_answer{};
};

/// How `waymark check` makes the random test cases of this kind.
struct TestCaseRules {
  /// This gets a case that has its map and its pairs of nodes. It chooses at random the options in
  /// `problem`, and any changes to the map.
  std::function<void(TestCase&, Random&)> randomize{};
  /// Amends the experiment that a case is run as, if its options and its pairs do not say it all.
  std::function<void(const TestCase&, TestCase::Sections&)> amend_experiment{};
  /// Whether an algorithm of another kind makes a promise that only this kind can test. A tenth of
  /// its cases are then of this kind.
  std::function<bool(const Algorithm&)> also_checks{};
};

/// All that the rest of Waymark knows about a kind of problem. docs/extending.md has an example.
struct ProblemKind {
  static constexpr std::string_view kind = "kind of problem";

  std::string name;
  std::string summary;
  /// The keys of an experiment's `problem`, besides `kind`. Each may be swept.
  std::vector<Option> options{};
  std::vector<OptionGroup> option_groups{};
  SolverInterface solver;

  /// One of these two is set. `make` is called for each combination of the swept options. `read`
  /// is for a section that has more than options, and returns all of its combinations.
  std::function<std::shared_ptr<const Problem>(const Options&)> make{};
  std::function<std::vector<ProblemConfig>(const Section&)> read{};
  /// What `waymark solve` adds to the section when it chooses this kind for an algorithm, as YAML.
  std::string solve_defaults{};
  std::optional<OwnQueries> own_queries{};

  /// Returns what runs in place of an algorithm of another kind, if anything can.
  std::function<std::optional<Algorithm>(const Algorithm&)> adapt{};
  /// Whether its checks take place while a query runs, and so need an untimed pass of their own.
  bool has_checking_pass = false;

  std::vector<Metric> metrics{};
  DetailFile details{};
  ReportDefaults report{};
  PictureRules pictures{};
  TestCaseRules test_cases{};
};

using ProblemKinds = Registry<ProblemKind>;

}  // namespace waymark
