// D* Lite, in its optimised second version (Koenig and Likhachev 2005, figure 9).
// Requires a consistent heuristic. Guarantees a shortest path on what the agent knows.

#include "algorithms/replanning/lifelong_search.hpp"
#include "algorithms/replanning/replanners.hpp"

namespace waymark {
namespace {

template <class Map, class Estimate, class Queue>
class DStarLite final : public Replanner {
 public:
  DStarLite(const Setup& setup, const Map& map, Estimate estimate)
      : search_(setup, map, std::move(estimate), Direction::backward) {}

  Replan start(Query query) override {
    search_.initialize(query.target, query.source);
    return search_.compute_shortest_path();
  }

  Replan replan(Node agent, std::span<const ArcChange> changes) override {
    search_.move_focus_to(agent);
    search_.update_edge_costs(changes);
    return search_.compute_shortest_path();
  }

  [[nodiscard]] Node next(Node node) const override { return search_.towards_root(node); }

 private:
  LifelongSearch<Map, Estimate, Queue> search_;
};

const Algorithms::Entry dstar_lite_entry({
    .name = "dstar-lite",
    .summary = "Searches from the goal to the agent, and repairs only what a change makes wrong",
    .citation = "Koenig and Likhachev 2005, Fast replanning for navigation in unknown terrain",
    .problem = "replanning",
    .promise = "optimal",
    .options = {heuristic_option(), Ties::by_g_option(), open_list_option()},
    .assess = [](const Setup& setup) { return on_positive_map(setup, needs_consistency(setup)); },
    .prepare = guided_replanner<DStarLite, Direction::backward>,
});

}  // namespace
}  // namespace waymark
