// A plugin that declares what MISTAKE in the environment says, or else one sound thing of each
// kind.

#include <algorithm>
#include <cstdlib>

#include "algorithms/heuristics/heuristic.hpp"
#include "scenarios/generators/grid_canvas.hpp"
#include "scenarios/queries/query_generator.hpp"

namespace waymark {
namespace {

// It counts what the test can work out from the query alone.
Algorithm counting() {
  const auto prepare = [](const Setup& setup) {
    const auto search = [map = setup.map, ids = setup.counter("id_sum"),
                         calls = setup.counter("calls")](auto& solver, Query query,
                                                         Answer& answer) {
      ids += id_of(map, query.source) + id_of(map, query.target);
      ++calls;
      solver->solve(query, answer);
    };
    return solver_of(search, solver_for("dijkstra", setup.map));
  };
  return {.name = "counting",
          .summary = "Dijkstra with counters",
          .promise = "optimal",
          .assess = always_optimal,
          .prepare = prepare,
          .follows_changes = true,
          .counters = {{"id_sum", "of the ends"}, {"calls", "searches"}}};
}

// It runs another algorithm, and calls that optimal. With `is_backward`, it searches from the
// target, which is right only on an undirected map. Its counter is the cost of its path.
Algorithm borrowing(const std::string& name, bool is_backward) {
  Algorithm algorithm = counting();
  algorithm.counters = {{"path_cost", "of the answer", CounterUnit::cost}};
  algorithm.prepare = [=](const Setup& setup) {
    const auto search = [=, cost = setup.counter("path_cost")](auto& solver, Query query,
                                                               Answer& answer) {
      solver->solve(is_backward ? Query{query.target, query.source} : query, answer);
      if (is_backward) std::ranges::reverse(answer.path);
      cost.set(answer.cost);
    };
    return solver_of(search, solver_for(name, setup.map));
  };
  return algorithm;
}

HeuristicMaker constant() {
  return {.name = "constant",
          .summary = "The same for all nodes but the target",
          .options = {{"level", IntegerRange{0, 9}, "1", ""}},
          .make = [](const Setup& setup) {
            return heuristic_of(
                setup, Promise::nothing,
                [level = setup.options.integer("level")](const auto&, Node from, Node to) {
                  return from == to ? 0 : level;
                });
          }};
}

QueryGenerator corner_queries(std::int64_t far) {
  return {.name = "corners",
          .summary = "One query along a grid's diagonal",
          .options = {},
          .needs_grid = true,
          .expected_count = [](const AnyMap&, const Options&) { return 1; },
          .draw_each =
              [far](const AnyMap& map, const Options&, Random&, const OnTask& on_task) {
                const Grid& grid = std::get<Grid>(map);
                on_task({.query = {grid.node_of({0, 0}), grid.node_of({far, far})}});
              }};
}

bool register_all(const std::string& mistake) {
  if (mistake == "nothing") return false;
  Algorithm algorithm = counting();
  HeuristicMaker heuristic = constant();
  if (mistake == "name") algorithm.name = "AStar";
  if (mistake == "problem") algorithm.problem = "k-path";
  if (mistake == "prepare") algorithm.problem = "replanning";
  if (mistake == "default") algorithm.options = {{"depth", IntegerRange{1, 9}, "0", ""}};
  if (mistake == "key") algorithm.options = {{"label", IntegerRange{1, 9}, "1", ""}};
  if (mistake == "column") algorithm.counters[0].name = "cost";
  if (mistake == "formula") algorithm.counters[0].name = "=1+1";
  if (mistake == "undeclared") algorithm.counters.pop_back();
  if (mistake == "backward") algorithm = borrowing("dijkstra", /*is_backward=*/true);
  if (mistake.starts_with("runs ")) algorithm = borrowing(mistake.substr(5), /*is_backward=*/false);
  if (mistake == "option") heuristic.options[0].name = "weight";
  const Algorithms::Entry algorithm_entry(algorithm);
  const Heuristics::Entry heuristic_entry(heuristic);
  const MapGenerators::Entry generator_entry(grid_generator(
      "pillar", "One blocked cell", {}, [mistake](GridCanvas& canvas, const Options&, Random&) {
        canvas.paint({1, 1}, {mistake == "other map" ? 2 : 1, 1}, Terrain::blocked);
      }));
  const QueryGenerators::Entry queries_entry(corner_queries(mistake == "other queries" ? 2 : 3));
  return true;
}

const char* const mistake = std::getenv("MISTAKE");
const bool is_registered = register_all(mistake == nullptr ? "" : mistake);

}  // namespace
}  // namespace waymark
