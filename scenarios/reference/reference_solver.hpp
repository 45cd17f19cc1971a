#pragma once

#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

/// A plain Dijkstra that shares no search code with the algorithms, so that it can validate them.
class ReferenceSolver {
 public:
  struct Settled {
    Cost distance;
    Node node;

    auto operator<=>(const Settled&) const = default;
  };

  explicit ReferenceSolver(AnyMap map);

  /// Returns the cost of a shortest path, or `infinite_cost` if there is none.
  Cost distance(Query query);

  /// The nodes that can be reached from `source`, nearest first: all of them, or at most
  /// `most_nodes` of those within `radius`.
  std::vector<Settled> reachable_from(Node source, Cost radius = infinite_cost,
                                      std::size_t most_nodes = max_nodes);

 private:
  template <class Visit>
  void settle_from(Node source, Visit goes_on);

  AnyMap map_;
  NodeArray<Cost> distances_;
  std::vector<Node> touched_;
};

}  // namespace waymark
