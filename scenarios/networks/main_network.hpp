#pragma once

#include <vector>

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// Which nodes are joined to the main network. That is every strongly connected component that
/// has at least a tenth of the longest one's length, or as many roads as a town. The graph must
/// have points.
struct MainNetwork {
  explicit MainNetwork(const Graph& graph);

  /// For each node, whether a path leads to it from the main network, and whether one leads back.
  std::vector<bool> can_be_entered;
  std::vector<bool> can_be_left;
};

}  // namespace waymark
