#include "scenarios/reference/reference_solver.hpp"

#include <array>
#include <functional>
#include <queue>
#include <utility>

namespace waymark {
namespace {

using Settled = ReferenceSolver::Settled;

class Frontier {
 public:
  [[nodiscard]] bool empty() const { return heap_.empty(); }
  void add(Settled entry, Cost /*by_weight*/) { heap_.push(entry); }

  Settled take_nearest() {
    const Settled nearest = heap_.top();
    heap_.pop();
    return nearest;
  }

 private:
  std::priority_queue<Settled, std::vector<Settled>, std::greater<>> heap_;
};

// A grid without cell factors has only two move costs. Nodes that are reached by moves of one cost
// arrive in order of distance, so two FIFO queues can replace the heap.
class GridFrontier {
 public:
  explicit GridFrontier(const Grid& grid) : straight_(grid.rules().costs.straight) {}

  [[nodiscard]] bool empty() const { return lines_[0].empty() && lines_[1].empty(); }
  void add(Settled entry, Cost by_weight) { lines_[by_weight == straight_ ? 0 : 1].push(entry); }

  Settled take_nearest() {
    const auto first_distance = [](const std::queue<Settled>& line) {
      return line.empty() ? infinite_cost : line.front().distance;
    };
    auto& line = lines_[first_distance(lines_[0]) <= first_distance(lines_[1]) ? 0 : 1];
    const Settled nearest = line.front();
    line.pop();
    return nearest;
  }

 private:
  Cost straight_;
  std::array<std::queue<Settled>, 2> lines_;
};

}  // namespace

ReferenceSolver::ReferenceSolver(AnyMap map)
    : map_(std::move(map)), distances_(node_count(map_), infinite_cost) {}

template <class Visit>
void ReferenceSolver::settle_from(Node source, Visit goes_on) {
  for (const Node node : touched_) distances_[node] = infinite_cost;
  touched_.assign(1, source);
  distances_[source] = 0;

  const auto search = [&](const auto& map, auto frontier) {
    frontier.add({.distance = 0, .node = source}, 0);
    while (!frontier.empty()) {
      const Settled nearest = frontier.take_nearest();
      if (nearest.distance > distances_[nearest.node]) continue;
      if (!goes_on(nearest)) return;
      map.for_each_arc_if(
          nearest.node,
          [&](Node head, Cost weight) { return nearest.distance + weight < distances_[head]; },
          [&](Node head, Cost weight) {
            map.prefetch(nearest.node, head);
            if (distances_[head] == infinite_cost) touched_.push_back(head);
            distances_[head] = nearest.distance + weight;
            frontier.add({.distance = distances_[head], .node = head}, weight);
          });
    }
  };
  if (const auto* grid = map_as<Grid>(map_); grid != nullptr && !grid->has_factors()) {
    search(*grid, GridFrontier(*grid));
  } else {
    std::visit([&](const auto& map) { search(map, Frontier()); }, map_);
  }
}

Cost ReferenceSolver::distance(Query query) {
  settle_from(query.source, [&](Settled settled) { return settled.node != query.target; });
  return distances_[query.target];
}

std::vector<Settled> ReferenceSolver::reachable_from(Node source, Cost radius,
                                                     std::size_t most_nodes) {
  std::vector<Settled> reached;
  settle_from(source, [&](Settled settled) {
    if (settled.distance > radius) return false;
    reached.push_back(settled);
    return reached.size() < most_nodes;
  });
  return reached;
}

}  // namespace waymark
