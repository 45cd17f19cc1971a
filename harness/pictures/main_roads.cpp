#include "harness/pictures/main_roads.hpp"

#include <algorithm>

#include "scenarios/reference/reference_solver.hpp"

namespace waymark {

NodeArray<Cost> estimated_reach(const Graph& graph) {
  constexpr std::size_t settled_in_all = 2'500'000;
  const std::size_t count = graph.node_count();
  const std::size_t roots = std::clamp<std::size_t>(settled_in_all / count, 3, 64);
  ReferenceSolver reference(graph);
  NodeArray<Cost> reach(count);
  NodeArray<Cost> depth(count);
  NodeArray<Cost> height(count);
  for (std::size_t root = 0; root < roots; ++root) {
    const auto settled = reference.reachable_from(node_at(((2 * root) + 1) * count / (2 * roots)));
    depth.fill(infinite_cost);
    for (std::size_t place = settled.size(); place-- > 0;) {
      const Node node = settled[place].node;
      depth[node] = settled[place].distance;
      height[node] = 0;
      graph.for_each_arc(node, [&](Node head, Cost weight) {
        if (depth[head] == depth[node] + weight)
          height[node] = std::max(height[node], height[head] + weight);
      });
      reach[node] = std::max(reach[node], std::min(depth[node], height[node]));
    }
  }
  return reach;
}

}  // namespace waymark
