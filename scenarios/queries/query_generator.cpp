#include "scenarios/queries/query_generator.hpp"

#include <stdexcept>

#include "scenarios/reference/reference_solver.hpp"

namespace waymark {

void QueryGenerator::require_suitable(const AnyMap& map) const {
  if (needs_grid && map_as<Grid>(map) == nullptr) {
    throw std::invalid_argument("'" + name + "' queries need a grid; on a graph, use 'rank'");
  }
  const auto has_an_arc = [](const auto& typed) {
    bool is_found = false;
    for (std::size_t index = 0; index < typed.node_count() && !is_found; ++index) {
      if (typed.is_passable(node_at(index))) {
        typed.for_each_arc(node_at(index), [&](Node head, Cost) {
          is_found = is_found || typed.id_of(head) != typed.id_of(node_at(index));
        });
      }
    }
    return is_found;
  };
  if (!std::visit(has_an_arc, map)) {
    throw std::invalid_argument("no queries can be drawn: no node of the map reaches another");
  }
}

void QueryGenerator::for_each(const AnyMap& map, const Options& values, Random& random,
                              const OnTask& on_task, const OnProgress& on_progress) const {
  std::int64_t position = 0;
  const auto numbered = [&](Task task) {
    task.position = position++;
    return on_task(task);
  };
  if (draw_each) {
    draw_each(map, values, random, numbered);
  } else {
    pass_on(draw(map, values, random, on_progress), numbered);
  }
}

std::vector<Task> QueryGenerator::generate(const AnyMap& map, const Options& values,
                                           Random& random) const {
  require_suitable(map);
  ReferenceSolver reference(map);
  std::vector<Task> tasks;
  const auto keep = [&](Task task) {
    if (!task.optimal_cost) task.optimal_cost = reference.distance(task.query);
    tasks.push_back(task);
    return true;
  };
  for_each(map, values, random, keep, ignore_progress);
  return tasks;
}

}  // namespace waymark
