// Dijkstra's algorithm on the reduced costs w(i, j) + h(j) - h(i), which is A* by another name
// (Goldberg and Harrelson 2005). Requires a consistent heuristic. Guarantees a shortest path.

#include <algorithm>
#include <utility>

#include "algorithms/maps/map_view.hpp"
#include "algorithms/shortest_path/ties.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

/// A view of a map with reduced costs.
template <SearchableMap Map, HeuristicEstimate Estimate>
class Reduced : public ViewBase<Map> {
 public:
  Reduced(Map map, Estimate estimate)
      : ViewBase<Map>(std::move(map)),
        estimate_(std::move(estimate)),
        weights_(this->base_map().weights()),
        h_limit_(std::max(weights_.path_bound + 1, Ties::least_limit)) {
    weights_.path_bound += h_limit_;
  }

  void aim_at(Node target) { target_ = target; }

  // Capping h keeps it consistent, and bounds the reduced distances.
  [[nodiscard]] Cost h(Node node) const {
    return std::min(estimate_.towards(target_)(node), h_limit_);
  }

  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    this->base_map().for_each_arc_if(
        tail, [&](Node head, Cost) { return wanted(head, 0); },
        [&, tail_h = h(tail)](Node head, Cost weight) {
          const Cost reduced = weight + h(head) - tail_h;
          if (wanted(head, reduced)) visit(head, reduced);
        });
  }

 private:
  Estimate estimate_;
  WeightProfile weights_;
  Cost h_limit_;
  Node target_ = no_node;
};

struct ReducedDijkstra {
  Ties ties;

  void operator()(auto& tree, Query query, Answer& answer) const {
    auto& map = tree.map();
    map.aim_at(query.target);
    const Cost source_h = map.h(query.source);
    const auto by_reduced_distance = [&](Node node, Cost distance) {
      return Priority{.key = distance, .tie = ties(tree, node, map.h(node))};
    };
    tree.start(query.source, by_reduced_distance);
    while (tree.has_open() && tree.best() != query.target) {
      answer.f_tally.add(tree.best_key() + source_h);
      tree.expand_best(by_reduced_distance);
    }
    tree.report(query.target, answer);
    if (!answer.path.empty()) answer.cost += source_h - map.h(query.target);
  }
};

std::unique_ptr<Solver> prepare_reduced_dijkstra(const Setup& setup) {
  return with_guided_trees<Keys::never_fall>(
      setup, chosen_heuristic(setup),
      [&](const auto& /*map*/, const auto& make_tree, auto estimate) {
        const auto reduced = [&](const auto& map) { return Reduced(map, std::move(estimate)); };
        return solver_of(ReducedDijkstra{Ties(setup)}, make_tree(Direction::forward, reduced));
      });
}

const Algorithms::Entry reduced_dijkstra_entry({
    .name = "reduced-dijkstra",
    .summary = "Dijkstra on the costs w(i, j) + h(j) - h(i), which expands what A* does",
    .citation =
        "Goldberg and Harrelson 2005, Computing the shortest path: A* search meets graph theory",
    .promise = "optimal",
    .options = {heuristic_option(), Ties::option(), queue_option()},
    .assess = consistent_and_records_f,
    .prepare = prepare_reduced_dijkstra,
    .follows_changes = true,
});

}  // namespace
}  // namespace waymark
