// Boost Graph's `dijkstra_shortest_paths` (Siek, Lee and Lumsdaine 2001), as a baseline.
// Requires weights of 0 or more. Guarantees a shortest path.

#include "algorithms/peers/boost_search.hpp"

#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <functional>
#include <limits>

#include "algorithms/core/algorithm.hpp"

namespace waymark {
namespace {

struct BoostDijkstra {
  template <class Search>
  void operator()(Search& search, Query query, Answer& answer) const {
    using Weight = typename Search::Weight;
    using Visitor = typename Search::template Visitor<boost::default_dijkstra_visitor>;
    // Only this overload takes a colour map; the one with named parameters allocates its own.
    search.solve(query, answer, [&](auto source) {
      boost::dijkstra_shortest_paths(
          search.graph(), source, search.parents(), search.distances(), search.weights(),
          get(boost::vertex_index, search.graph()), std::less<>(), std::plus<>(),
          std::numeric_limits<Weight>::max(), Weight{0}, Visitor{{}, &search}, search.colors());
    });
  }
};

std::unique_ptr<Solver> prepare_boost_dijkstra(const Setup& setup) {
  return std::visit([](const auto& map) { return solver_of(BoostDijkstra{}, BoostSearch(map)); },
                    setup.map);
}

const Algorithms::Entry boost_dijkstra_entry({
    .name = "boost-dijkstra",
    .summary = "Boost Graph's dijkstra_shortest_paths, as a yardstick",
    .citation = "Siek, Lee and Lumsdaine 2001, The Boost Graph Library",
    .promise = "optimal",
    .assess = always_optimal,
    .prepare = prepare_boost_dijkstra,
});

}  // namespace
}  // namespace waymark
