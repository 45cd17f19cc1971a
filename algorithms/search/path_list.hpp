#pragma once

#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// A list of paths with their costs. The paths lie end to end in one array, whose memory is reused.
struct PathList {
  std::vector<Node> nodes;
  /// Where in `nodes` each path ends.
  std::vector<std::size_t> ends;
  std::vector<Cost> costs;

  [[nodiscard]] std::size_t size() const { return ends.size(); }

  std::span<const Node> operator[](std::size_t index) const {
    const std::size_t first = index == 0 ? 0 : ends[index - 1];
    return std::span(nodes).subspan(first, ends[index] - first);
  }

  void add(std::span<const Node> path, Cost cost) {
    nodes.insert(nodes.end(), path.begin(), path.end());
    ends.push_back(nodes.size());
    costs.push_back(cost);
  }

  void clear() {
    nodes.clear();
    ends.clear();
    costs.clear();
  }

  friend auto fields(PathList& self) { return std::tie(self.nodes, self.ends, self.costs); }
};

}  // namespace waymark
