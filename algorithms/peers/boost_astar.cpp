// Boost Graph's `astar_search` (Siek, Lee and Lumsdaine 2001), as a baseline.
// Requires a heuristic. Guarantees a shortest path if it is consistent, and otherwise some path.

#include "algorithms/peers/boost_search.hpp"

#include <boost/graph/astar_search.hpp>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/heuristic.hpp"

namespace waymark {
namespace {

struct BoostAStar {
  template <class Search, class Weight>
  void operator()(Search& search, std::vector<Weight>& ranks, const auto& estimate, Query query,
                  Answer& answer) const {
    using Visitor = typename Search::template Visitor<boost::default_astar_visitor>;
    const auto h = [&, exact = estimate.towards(query.target),
                    per_unit = 1 / static_cast<Weight>(search.unit())](auto vertex) {
      return static_cast<Weight>(exact(search.node_of(vertex))) * per_unit;
    };
    search.solve(query, answer, [&](auto source) {
      boost::astar_search(search.graph(), source, h,
                          boost::weight_map(search.weights())
                              .predecessor_map(search.parents())
                              .distance_map(search.distances())
                              .rank_map(search.property_map(ranks))
                              .color_map(search.colors())
                              .visitor(Visitor{{}, &search}));
    });
  }
};

std::unique_ptr<Solver> prepare_boost_astar(const Setup& setup) {
  const auto on_map = [&]<class Map>(const Map& map) {
    return chosen_heuristic(setup).with_estimate(map, [&](auto estimate) {
      BoostSearch search(map);
      std::vector<typename BoostSearch<Map>::Weight> ranks(num_vertices(search.graph()));
      return solver_of(BoostAStar{}, std::move(search), std::move(ranks), std::move(estimate));
    });
  };
  return std::visit(on_map, setup.map);
}

const Algorithms::Entry boost_astar_entry({
    .name = "boost-astar",
    .summary = "Boost Graph's astar_search, as a yardstick",
    .citation = "Siek, Lee and Lumsdaine 2001, The Boost Graph Library",
    .promise = "optimal; some path if the heuristic is not consistent",
    .options = {heuristic_option()},
    .assess = optimal_if_consistent,
    .prepare = prepare_boost_astar,
});

}  // namespace
}  // namespace waymark
