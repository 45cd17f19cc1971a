#pragma once

#include <vector>

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// Which nodes are joined to the main network. That is every strongly connected component whose
/// arcs weigh at least a tenth of what the heaviest one's do.
struct MainNetwork {
  explicit MainNetwork(const Graph& graph);

  /// For each node, whether a path leads to it from the main network, and whether one leads back.
  std::vector<bool> can_be_entered;
  std::vector<bool> can_be_left;
};

}  // namespace waymark
