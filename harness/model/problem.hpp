#pragma once

// How the harness runs and checks a problem of any kind. A `QueryExecutor` calls the algorithm in a
// worker process, and sends a `ReportedResult` and a payload of bytes to the parent. There a
// `Validator` gives the answer its `Verdict`, and keeps `ExtraMetrics` for the result files.

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/model/experiment.hpp"
#include "harness/model/recorder.hpp"
#include "harness/model/verdict.hpp"
#include "harness/system/bytes.hpp"

namespace waymark {

/// What one algorithm is to do on one map. A worker process inherits all of it from its parent.
struct Assignment {
  const Setting* setting;
  const Workload* workload;
  const AlgorithmConfig* config;
  const Applicability* applicability;
  AnyMap map;
  std::span<const Task> tasks;
  Limits limits;
  /// The folder through which workers share the tables that they prepare.
  std::filesystem::path table_folder;
  /// This is set only when a picture is being recorded. The executor tells it what was found.
  Recorder* recorder = nullptr;
  std::shared_ptr<OwnCounters> own_counters =
      std::make_shared<OwnCounters>(OwnCounters{.columns = config->algorithm.counters});
  /// What the algorithm has said through `Setup::warn`.
  std::shared_ptr<std::set<std::string>> warnings = std::make_shared<std::set<std::string>>();

  /// The `Setup` to prepare the algorithm with, which still lacks its `store`.
  [[nodiscard]] Setup setup() const;
};

/// The part of an answer that every kind of problem has, as the algorithm reports it.
struct ReportedResult {
  Cost cost = infinite_cost;
  Counters counters{};
  /// The harness fills these in after each query.
  OwnCounts own_counts{};

  bool operator==(const ReportedResult&) const = default;
};

/// Runs one algorithm's queries, in a worker process. Its constructor must allocate whatever the
/// harness needs, because all memory that `prepare` and `run` keep counts as the algorithm's.
class QueryExecutor {
 public:
  virtual ~QueryExecutor() = default;

  virtual void prepare(TableStore& store) = 0;

  /// Calls the algorithm through `stopwatch`, and serializes into `payload` what the validator
  /// needs besides the result, such as the path. `is_checking_pass` is true only in a kind of
  /// problem that `has_checking_pass`.
  virtual ReportedResult run(const Task& task, bool is_checking_pass, Stopwatch& stopwatch,
                             ByteBuffer& payload) = 0;
};

/// The usual base of an executor. It makes the algorithm's solver, which has that interface.
template <class Interface>
class SolverExecutor : public QueryExecutor {
 public:
  explicit SolverExecutor(const Assignment& assignment)
      : assignment_(&assignment), setup_(assignment.setup()) {}

  void prepare(TableStore& store) override {
    setup_.store = &store;
    solver_ = assignment_->config->algorithm.prepare.make<Interface>(setup_);
  }

 protected:
  [[nodiscard]] const Assignment& assignment() const { return *assignment_; }
  /// A derived constructor may amend the `Setup`, as by putting another map in it.
  [[nodiscard]] Setup& setup() { return setup_; }
  [[nodiscard]] Interface& solver() const { return *solver_; }

 private:
  const Assignment* assignment_;
  Setup setup_;
  std::unique_ptr<Interface> solver_;
};

/// What a kind of problem keeps of one algorithm's answer to one query. Its kind's `metrics` are
/// members of the derived class.
class ExtraMetrics {
 public:
  virtual ~ExtraMetrics() = default;

  /// The cells of each row that the answer has in its kind's detail file, from
  /// `CsvTable::cells_of`.
  [[nodiscard]] virtual std::vector<std::string> details(const AnyMap& /*map*/) const { return {}; }

  /// The answer's paths, for a problem with `write_nodes: yes`. The harness writes them to
  /// `paths.csv`.
  PathList written_paths;
};

/// Checks the answers of all algorithms on one map, in the parent of the workers.
class Validator {
 public:
  virtual ~Validator() = default;

  /// This is called for each pass over a task. `extra` is null at the first, and afterwards holds
  /// what the earlier calls put there.
  virtual Verdict validate(const Task& task, const Applicability& applicability,
                           const ReportedResult& result, ByteReader payload,
                           std::unique_ptr<ExtraMetrics>& extra) = 0;
};

/// Says what an algorithm will do on one map. It calls the algorithm's own code.
using Assessor = std::function<Applicability(const AlgorithmConfig&)>;

/// Gives the optimal cost of each task on one map.
struct Reference {
  /// The costs of pairs are cached under this name, so it must spell out all that they depend on
  /// besides the map.
  std::string name;
  std::function<Cost(const Task&)> optimal_cost;
};

/// A kind of problem with a value for each of its options.
class Problem {
 public:
  explicit Problem(Options options) : options_(std::move(options)) {}
  virtual ~Problem() = default;

  /// Algorithms find these in `Setup::problem`.
  [[nodiscard]] const Options& options() const { return options_; }

  [[nodiscard]] virtual std::unique_ptr<QueryExecutor> executor(
      const Assignment& assignment) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Validator> validator(const Workload& workload,
                                                             const AnyMap& map) const = 0;

  /// Throws an `InputError` if the options do not suit the map.
  [[nodiscard]] virtual Assessor assessor(const AnyMap& map,
                                          std::span<const AlgorithmConfig> configs) const;

  /// The problem's own way to the optimal costs. Without one, they are those of Dijkstra's
  /// algorithm on the map. A problem whose queries are not pairs must have one.
  [[nodiscard]] virtual std::optional<Reference> reference(const Workload& /*workload*/,
                                                           const AnyMap& /*map*/) const {
    return std::nullopt;
  }

  /// Whether the kind has the option `write_nodes`, and it is set.
  [[nodiscard]] bool writes_nodes() const {
    return options_.has("write_nodes") && options_.choice("write_nodes") == "yes";
  }

  /// Whether an answer's cost can be compared with the optimal one, and so has a gap.
  [[nodiscard]] virtual bool has_optimum() const { return true; }

  /// Whether all passes over a query must report the same cost and counts. They need not if, say, a
  /// search ends by the clock.
  [[nodiscard]] virtual bool is_repeatable() const { return true; }

 private:
  Options options_;
};

inline Assessor Problem::assessor(const AnyMap& map,
                                  std::span<const AlgorithmConfig> /*configs*/) const {
  return [this, map](const AlgorithmConfig& config) {
    return config.algorithm.assess({.map = map, .options = config.options, .problem = options_});
  };
}

inline Setup Assignment::setup() const {
  return {.map = map,
          .options = config->options,
          .observer = recorder == nullptr ? nullptr : recorder->observer(),
          .problem = setting->problem->options(),
          .seed = setting->seed,
          .own_counters = own_counters,
          .warn = [said = warnings](std::string_view text) { said->emplace(text); }};
}

}  // namespace waymark
