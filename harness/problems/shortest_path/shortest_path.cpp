// The kind of problem `shortest-path`: one path between two nodes.

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "harness/model/problem_kind.hpp"
#include "scenarios/reference/route_reference.hpp"

namespace waymark {
namespace {

class PathExecutor final : public SolverExecutor<Solver> {
 public:
  explicit PathExecutor(const Assignment& assignment) : SolverExecutor(assignment) {
    answer_.path.reserve(node_count(assignment.map));
  }

  void prepare(TableStore& store) override {
    SolverExecutor::prepare(store);
    if (Recorder* recorder = assignment().recorder)
      recorder->note_h(setup(), *assignment().applicability);
  }

  ReportedResult run(const Task& task, bool /*is_checking_pass*/, Stopwatch& stopwatch,
                     ByteBuffer& payload) override {
    answer_.f_tally = FTally(task.optimal_cost.value_or(infinite_cost));
    stopwatch.time([&] { solver().solve(task.query, answer_); });
    if (Recorder* recorder = assignment().recorder)
      recorder->recording().first = recorder->end_search(answer_.path, answer_.cost);
    serialize(payload, answer_.path);
    serialize(payload, answer_.f_tally.count());
    return {.cost = answer_.cost, .counters = answer_.counters};
  }

 private:
  Answer answer_;
};

struct PathMetrics final : ExtraMetrics {
  std::optional<std::int64_t> expansions_below_optimal;
};

class PathValidator final : public Validator {
 public:
  PathValidator(AnyMap map, bool writes_nodes)
      : map_(std::move(map)), writes_nodes_(writes_nodes) {}

  Verdict validate(const Task& task, const Applicability& applicability,
                   const ReportedResult& result, ByteReader payload,
                   std::unique_ptr<ExtraMetrics>& extra) override {
    const auto path = deserialized<Path>(payload);
    Verdict verdict = validate_path(map_, task.query, task.optimal_cost.value_or(infinite_cost),
                                    applicability.guarantee, path, result.cost);
    extra.reset();
    if (!is_answered(verdict.status) || !(applicability.records_f || writes_nodes_)) return verdict;
    auto own = std::make_unique<PathMetrics>();
    if (applicability.records_f)
      own->expansions_below_optimal = deserialized<std::int64_t>(payload);
    if (writes_nodes_ && !path.empty()) own->written_paths.add(path, result.cost);
    extra = std::move(own);
    return verdict;
  }

 private:
  AnyMap map_;
  bool writes_nodes_;
};

class ShortestPath final : public Problem {
 public:
  using Problem::Problem;

  [[nodiscard]] std::unique_ptr<QueryExecutor> executor(
      const Assignment& assignment) const override {
    return std::make_unique<PathExecutor>(assignment);
  }

  [[nodiscard]] std::unique_ptr<Validator> validator(const Workload& /*workload*/,
                                                     const AnyMap& map) const override {
    return std::make_unique<PathValidator>(map, writes_nodes());
  }
};

Recording shortest_path_of(const AnyMap& map, Query query) {
  Recording right{.label = "a shortest path"};
  Path path;
  const Cost cost =
      RouteReference(map, map, query.target).improve(query.source, infinite_cost, path);
  if (cost == infinite_cost) {
    right.verdict.status = Status::unreachable;
  } else {
    right.first.paths.add(path, cost);
  }
  return right;
}

const ProblemKinds::Entry shortest_path_entry({
    .name = default_problem,
    .summary = "A path between two nodes; the default",
    .options = {write_nodes_option()},
    .solver = SolverInterface::of<Solver>("Solver"),
    .make = [](const Options& options) { return std::make_shared<ShortestPath>(options); },
    .metrics = {{{.name = "expansions_below_optimal", .terminal_heading = "below optimal"},
                 &PathMetrics::expansions_below_optimal}},
    .report = {.figures = {{"profile"}, {.kind = "tradeoff", .only_if = "gap"}, {"preparation"}}},
    .pictures = {.scene = "search", .right_answer = shortest_path_of},
});

}  // namespace
}  // namespace waymark
