#include "harness/run/warm_up.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "scenarios/random.hpp"
#include "scenarios/reference/reference_solver.hpp"

namespace waymark {
namespace {

constexpr std::size_t fewest_nodes_for_warm_up = 128;
// These limit the searches that find the balls, whose cost does not grow with the number of
// queries.
constexpr std::size_t most_balls = 256;
constexpr std::size_t most_nodes_in_a_ball = std::size_t{1} << 19;

// The nodes that lie within a radius of a centre. Two of them are about that radius apart.
struct Ball {
  Cost radius;
  std::vector<ReferenceSolver::Settled> nodes;
};

// Each ball has a random centre, and the length of a random task as its radius.
std::vector<Ball> random_balls(const AnyMap& map, std::span<const Task> tasks, Random& random) {
  const std::size_t nodes = node_count(map);
  const std::size_t enough = 2 * std::min(nodes, most_nodes_in_a_ball);
  ReferenceSolver reference(map);
  std::vector<Ball> balls;
  for (std::size_t tries = 0, covered = 0; tries < most_balls && covered < enough; ++tries) {
    const Task& task = tasks[random.below(tasks.size())];
    if (!task.optimal_cost) continue;
    Node centre = node_at(random.below(nodes));
    // The task's source is passable, so this loop ends there at the latest.
    while (!is_passable(map, centre)) centre = node_at((index_of(centre) + 1) % nodes);
    Ball ball{*task.optimal_cost,
              reference.reachable_from(centre, *task.optimal_cost, most_nodes_in_a_ball)};
    covered += ball.nodes.size();
    if (ball.nodes.size() > 1) balls.push_back(std::move(ball));
  }
  return balls;
}

}  // namespace

std::vector<Task> random_warm_up_queries(const PlannedMap& planned, const AnyMap& map,
                                         std::span<const Task> tasks) {
  if (tasks.empty() || !tasks[0].is_pair() || node_count(map) < fewest_nodes_for_warm_up) return {};
  Random random = planned.random_for("warm-up", tasks[0]);
  const std::vector<Ball> balls = random_balls(map, tasks, random);
  std::set<std::pair<Node, Node>> timed;
  for (const Task& task : tasks) timed.emplace(task.query.source, task.query.target);

  std::vector<Task> queries;
  for (std::size_t tries = 0; !balls.empty() && tries < most_warm_up_queries; ++tries) {
    const Ball& ball = balls[random.below(balls.size())];
    const Query query{.source = ball.nodes[random.below(ball.nodes.size())].node,
                      .target = ball.nodes[random.below(ball.nodes.size())].node};
    if (query.source == query.target || timed.contains({query.source, query.target})) continue;
    // Answers to warm-up queries are not validated, so a guess at the optimal cost will do.
    queries.push_back(
        {.query = query, .position = std::ssize(queries), .optimal_cost = ball.radius});
  }
  return queries;
}

}  // namespace waymark
