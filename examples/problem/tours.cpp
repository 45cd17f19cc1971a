// A whole kind of problem in one file: a shortest route through several stops. Its query is not a
// pair of nodes, and it has a reference of its own. docs/extending.md explains the parts.

#include <fmt/ranges.h>

#include <algorithm>
#include <any>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "harness/model/problem_kind.hpp"
#include "scenarios/test_cases/random_map.hpp"
#include "scenarios/yaml/inline_data.hpp"
#include "tour_solver.hpp"

namespace waymark {
namespace {

// A scenario lists its tours, as in `queries: {tours: [[1, 5, 3], [2, 4]]}`.
std::vector<std::any> read_tours(const OwnQueries::Input& input, const AnyMap& map,
                                 Random& /*random*/) {
  std::vector<std::any> tours;
  for (const Field& tour : input.section.require("tours").items()) {
    Stops stops;
    for (const Field& stop : tour.items()) stops.push_back(inline_end(stop, map));
    if (stops.size() < 2) tour.location().fail("a tour needs two stops or more");
    tours.emplace_back(stops);
  }
  return tours;
}

// The tours of one map, with the way back to the first stop if the problem asks for that.
class Tours {
 public:
  Tours(const Options& options, const Workload& workload, const AnyMap& map) {
    for (const std::any& query : workload.own_queries(map)) {
      Stops& stops = all_.emplace_back(std::any_cast<Stops>(query));
      if (options.choice("closed") == "yes") stops.push_back(stops[0]);
    }
  }

  [[nodiscard]] const Stops& of(const Task& task) const {
    return all_[static_cast<std::size_t>(task.position)];
  }

 private:
  std::vector<Stops> all_;
};

// The reference is the algorithm of Bellman and Ford, which shares no code with any search.
Cost distance_by_bellman_ford(const AnyMap& map, Query query) {
  NodeArray<Cost> distances(node_count(map), infinite_cost);
  distances[query.source] = 0;
  for (bool has_changed = true; std::exchange(has_changed, false);) {
    const auto relax = [&](Node tail, Node head, Cost weight) {
      if (distances[tail] + weight >= distances[head]) return;
      distances[head] = distances[tail] + weight;
      has_changed = true;
    };
    std::visit([&](const auto& typed) { for_all_arcs(typed, relax); }, map);
  }
  return distances[query.target];
}

class TourExecutor final : public SolverExecutor<TourSolver> {
 public:
  TourExecutor(const Assignment& assignment, Tours tours)
      : SolverExecutor(assignment), tours_(std::move(tours)) {}

  ReportedResult run(const Task& task, bool /*is_checking_pass*/, Stopwatch& stopwatch,
                     ByteBuffer& payload) override {
    const Stops& stops = tours_.of(task);
    std::vector<Answer> legs(stops.size() - 1);
    stopwatch.time([&] { solver().solve(stops, legs); });
    legs.resize(stops.size() - 1);
    ReportedResult result{.cost = 0};
    for (const Answer& leg : legs) {
      result.cost = std::min(result.cost + leg.cost, infinite_cost);
      result.counters += leg.counters;
      serialize(payload, std::tie(leg.path, leg.cost));
    }
    return result;
  }

 private:
  Tours tours_;
};

// A row of legs.csv.
struct Leg {
  std::size_t number;
  CostInUnit cost;
};

CsvTable<Leg> leg_table() {
  return CsvTable<Leg>()
      .add({"leg", Column::Role::key}, &Leg::number)
      .add({"cost", Column::Role::answer, Column::Unit::cost}, &Leg::cost);
}

struct TourMetrics final : ExtraMetrics {
  std::vector<Leg> legs;
  std::size_t moves = 0;

  [[nodiscard]] std::vector<std::string> details(const AnyMap& /*map*/) const override {
    std::vector<std::string> rows;
    for (const CsvTable table = leg_table(); const Leg& leg : legs)
      rows.push_back(table.cells_of(leg));
    return rows;
  }
};

class TourValidator final : public Validator {
 public:
  TourValidator(AnyMap map, Tours tours, bool writes_nodes)
      : map_(std::move(map)), tours_(std::move(tours)), writes_nodes_(writes_nodes) {}

  Verdict validate(const Task& task, const Applicability& applicability,
                   const ReportedResult& /*result*/, ByteReader payload,
                   std::unique_ptr<ExtraMetrics>& extra) override {
    auto metrics = std::make_unique<TourMetrics>();
    Verdict verdict{.status = Status::solved};
    const Stops& stops = tours_.of(task);
    for (std::size_t number = 1; number < stops.size(); ++number) {
      const auto [path, cost] = deserialized<std::pair<Path, Cost>>(payload);
      const Query query = query_between(map_, stops[number - 1], stops[number]);
      const Verdict leg = validate_path(map_, query, distance_by_bellman_ford(map_, query),
                                        applicability.guarantee, path, cost);
      if (leg.status == Status::wrong)
        return {leg.status, fmt::format("leg {}: {}", number, leg.note)};
      if (leg.status != Status::solved) verdict = leg;
      metrics->legs.push_back({.number = number, .cost = {cost, unit_of(map_)}});
      metrics->moves += path.empty() ? 0 : without_copies(map_, path).size() - 1;
      if (writes_nodes_ && !path.empty()) metrics->written_paths.add(path, cost);
    }
    extra = std::move(metrics);
    return verdict;
  }

 private:
  AnyMap map_;
  Tours tours_;
  bool writes_nodes_;
};

class TourProblem final : public Problem {
 public:
  using Problem::Problem;

  [[nodiscard]] std::unique_ptr<QueryExecutor> executor(
      const Assignment& assignment) const override {
    return std::make_unique<TourExecutor>(assignment,
                                          Tours(options(), *assignment.workload, assignment.map));
  }

  [[nodiscard]] std::unique_ptr<Validator> validator(const Workload& workload,
                                                     const AnyMap& map) const override {
    return std::make_unique<TourValidator>(map, Tours(options(), workload, map), writes_nodes());
  }

  [[nodiscard]] std::optional<Reference> reference(const Workload& workload,
                                                   const AnyMap& map) const override {
    const auto optimal_cost = [map, tours = Tours(options(), workload, map)](const Task& task) {
      const Stops& stops = tours.of(task);
      Cost sum = 0;
      for (std::size_t next = 1; next < stops.size(); ++next)
        sum = std::min(
            sum + distance_by_bellman_ford(map, query_between(map, stops[next - 1], stops[next])),
            infinite_cost);
      return sum;
    };
    return Reference{.name = "tours", .optimal_cost = optimal_cost};
  }
};

// Any shortest-path algorithm solves a tour, one leg at a time.
class LegByLeg final : public TourSolver {
 public:
  LegByLeg(AnyMap map, std::unique_ptr<Solver> solver)
      : map_(std::move(map)), solver_(std::move(solver)) {}

  void solve(const Stops& stops, std::vector<Answer>& legs) override {
    for (std::size_t leg = 0; leg < legs.size(); ++leg)
      solver_->solve(query_between(map_, stops[leg], stops[leg + 1]), legs[leg]);
  }

 private:
  AnyMap map_;
  std::unique_ptr<Solver> solver_;
};

std::optional<Algorithm> leg_by_leg(const Algorithm& algorithm) {
  if (algorithm.problem != default_problem) return std::nullopt;
  Algorithm adapted = algorithm;
  adapted.prepare = [algorithm](const Setup& setup) {
    return std::make_unique<LegByLeg>(setup.map, algorithm.prepare(setup));
  };
  return adapted;
}

// A test case has pairs of nodes, which `waymark check` knows how to shrink. They become one tour.
void write_as_one_tour(const TestCase& test_case, TestCase::Sections& sections) {
  std::vector<std::string> stops;
  for (const TestCase::Link& pair : test_case.queries)
    stops.insert(stops.end(), {test_case.text_of(pair.from), test_case.text_of(pair.to)});
  sections.queries = fmt::format("{{tours: [[{}]]}}", fmt::join(stops, ", "));
}

const ProblemKinds::Entry tours_kind({
    .name = "tours",
    .summary = "A shortest route through several stops, in the given order",
    .options = {{"closed", Choices{"no", "yes"}, "no", "whether it returns to the first stop"},
                write_nodes_option()},
    .solver = SolverInterface::of<TourSolver>("TourSolver"),
    .make = [](const Options& options) { return std::make_shared<TourProblem>(options); },
    .own_queries = OwnQueries{.data_keys = {"tours"}, .make = read_tours},
    .adapt = leg_by_leg,
    .metrics = {{{.name = "moves",
                  .title = "Moves per tour",
                  .scale = Column::Scale::linear,
                  .terminal_heading = "moves"},
                 &TourMetrics::moves}},
    .details = {"legs.csv", leg_table().columns()},
    .report = {.query_noun = "tour",
               .figures = {{.kind = "box", .metric = "moves"}},
               .table_metrics = {"moves"}},
    .test_cases = {.randomize =
                       [](TestCase& test_case, Random& random) {
                         test_case.problem["closed"] = one_of(random, {"no", "yes"});
                       },
                   .amend_experiment = write_as_one_tour},
});

}  // namespace
}  // namespace waymark
