// Lifelong Planning A*, in its optimised version (Koenig, Likhachev and Furcy 2004).
// Requires a consistent heuristic, and an agent that stays put. Guarantees a shortest path.

#include <algorithm>

#include "algorithms/replanning/lifelong_search.hpp"
#include "algorithms/replanning/replanners.hpp"
#include "algorithms/replanning/route.hpp"

namespace waymark {
namespace {

template <class Map, class Estimate, class Queue>
class LpaStar final : public Replanner {
 public:
  LpaStar(const Setup& setup, const Map& map, Estimate estimate)
      : search_(setup, map, std::move(estimate), Direction::forward), route_(map.node_count()) {}

  Replan start(Query query) override {
    query_ = query;
    search_.initialize(query.source, query.target);
    return plan();
  }

  Replan replan(Node /*agent*/, std::span<const ArcChange> changes) override {
    search_.update_edge_costs(changes);
    return plan();
  }

  [[nodiscard]] Node next(Node node) const override { return route_.after(node); }

 private:
  Replan plan() {
    const Replan result = search_.compute_shortest_path();
    if (result.cost == infinite_cost) return result;
    path_.assign(1, query_.target);
    while (path_.back() != query_.source) path_.push_back(search_.towards_root(path_.back()));
    std::ranges::reverse(path_);
    route_.assign(path_);
    return result;
  }

  LifelongSearch<Map, Estimate, Queue> search_;
  Query query_{};
  Route route_;
  Path path_;
};

Applicability assess_lpastar(const Setup& setup) {
  Applicability applicability = on_positive_map(setup, needs_consistency(setup));
  if (setup.problem.choice("agent") != "stationary") {
    applicability.skip_reason =
        "its tree grows from the agent, so it needs 'agent: stationary' in a changing world";
  }
  return applicability;
}

const Algorithms::Entry lpastar_entry({
    .name = "lpastar",
    .summary = "A* between two fixed nodes that repairs only what a change makes wrong",
    .citation = "Koenig, Likhachev and Furcy 2004, Lifelong Planning A*",
    .problem = "replanning",
    .promise = "optimal",
    .options = {heuristic_option(), Ties::by_g_option(), open_list_option()},
    .assess = assess_lpastar,
    .prepare = guided_replanner<LpaStar, Direction::forward>,
});

}  // namespace
}  // namespace waymark
