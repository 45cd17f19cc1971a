// The two kinds of problem whose answer is a list of paths: `k-paths` and `alternatives`.

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "algorithms/k_paths/one_path.hpp"
#include "harness/problems/path_lists/path_list_validator.hpp"
#include "scenarios/test_cases/random_map.hpp"

namespace waymark {
namespace {

class PathListExecutor final : public SolverExecutor<PathListSolver> {
 public:
  using SolverExecutor::SolverExecutor;

  ReportedResult run(const Task& task, bool /*is_checking_pass*/, Stopwatch& stopwatch,
                     ByteBuffer& payload) override {
    Counters work;
    paths_.clear();
    stopwatch.time([&] { work = solver().solve(task.query, paths_); });
    if (paths_.costs.size() != paths_.size() || !std::ranges::is_sorted(paths_.ends) ||
        (paths_.size() > 0 && paths_.ends.back() != paths_.nodes.size())) {
      throw std::logic_error("the list's nodes, ends and costs do not fit together");
    }
    if (Recorder* recorder = assignment().recorder)
      recorder->recording().first = recorder->end_search(paths_);
    serialize(payload, paths_);
    return {.cost = paths_.size() == 0 ? infinite_cost : paths_.costs[0], .counters = work};
  }

 private:
  PathList paths_;
};

class PathLists final : public Problem {
 public:
  using Problem::Problem;

  [[nodiscard]] std::unique_ptr<QueryExecutor> executor(
      const Assignment& assignment) const override {
    return std::make_unique<PathListExecutor>(assignment);
  }

  [[nodiscard]] std::unique_ptr<Validator> validator(const Workload& /*workload*/,
                                                     const AnyMap& map) const override {
    PathListRules rules{.k = static_cast<std::size_t>(options().integer("k")),
                        .bounds = std::nullopt,
                        .writes_nodes = writes_nodes()};
    if (options().has("stretch"))
      rules.bounds = {.stretch = options().real("stretch"), .overlap = options().real("overlap")};
    return path_list_validator(map, rules);
  }
};

// Fills in all that the two kinds have in common.
ProblemKind path_list_kind(ProblemKind kind) {
  kind.make = [](const Options& options) { return std::make_shared<PathLists>(options); };
  kind.adapt = [](const Algorithm& algorithm) {
    return algorithm.problem == default_problem ? std::optional(as_yardstick(algorithm))
                                                : std::nullopt;
  };
  kind.metrics = path_list_metrics();
  kind.details = path_list_details();
  kind.report.trend_metrics = {"time_ns"};
  kind.report.parameter_titles = {{"problem.k", "Paths asked for, k"}};
  kind.pictures.scene = "routes";
  return kind;
}

void add_random_k(TestCase& test_case, Random& random) {
  test_case.problem["k"] = one_of(random, {"1", "2", "3", "4", "6", "10", "30"});
}

void add_random_k_and_bounds(TestCase& test_case, Random& random) {
  test_case.problem["k"] = one_of(random, {"1", "2", "3", "5"});
  test_case.problem["stretch"] = one_of(random, {"1", "1.2", "1.5", "2", "10"});
  test_case.problem["overlap"] = one_of(random, {"0", "0.25", "0.5", "0.8", "1"});
}

const ProblemKinds::Entry k_paths_kind(path_list_kind({
    .name = "k-paths",
    .summary = "The k cheapest simple paths, in order",
    .options = {{"k", IntegerRange{1, 100'000}, "10", "how many; fewer only if no more exist"},
                write_nodes_option()},
    .solver = SolverInterface::of<PathListSolver>("PathListSolver"),
    // The paths for the greatest k include those for every lesser one.
    .report = {.figures = {{.kind = "stretch-overlap",
                            .only_if = "paths",
                            .exceeds = 1,
                            .at_greatest = "problem.k"}},
               .table_metrics = {"paths"}},
    .test_cases = {.randomize = add_random_k},
}));

const ProblemKinds::Entry alternatives_kind(path_list_kind({
    .name = "alternatives",
    .summary = "A shortest route, and others that are not much longer and really differ",
    .options = {{"k", IntegerRange{1, 1000}, "3", "the most routes, the shortest included"},
                {"stretch", RealRange{1, 100}, "1.2",
                 "the most that a route may cost, as a multiple of the shortest"},
                {"overlap", RealRange{0, 1}, "0.5",
                 "the most cost that two routes may share, as a share of the cheaper"},
                write_nodes_option("yes")},
    .solver = SolverInterface::of<PathListSolver>("PathListSolver"),
    .report = {.figures = {{.kind = "stretch-overlap", .only_if = "paths", .exceeds = 1}},
               .table_metrics = {"found_all", "max_stretch", "max_overlap"}},
    .test_cases = {.randomize = add_random_k_and_bounds},
}));

}  // namespace
}  // namespace waymark
