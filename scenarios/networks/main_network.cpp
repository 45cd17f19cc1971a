#include "scenarios/networks/main_network.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "algorithms/maps/map.hpp"

namespace waymark {
namespace {

constexpr double least_share_of_main = 0.1;
constexpr std::size_t segments_of_a_town = 2000;

// Marks the unmarked nodes that `root` reaches through such nodes, and returns them.
std::vector<Node> mark_from(const Graph& graph, Node root, std::vector<bool>& is_marked) {
  std::vector<Node> found;
  const auto reach = [&](Node node, Cost /*weight*/) {
    if (!is_marked[index_of(node)]) found.push_back(node);
    is_marked[index_of(node)] = true;
  };
  reach(root, 0);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t done = 0; done < found.size(); ++done) graph.for_each_arc(found[done], reach);
  return found;
}

// Returns the nodes in the order in which a depth-first search finishes them.
std::vector<Node> finishing_order(const Graph& graph) {
  std::vector<Node> order;
  std::vector<bool> is_started(graph.node_count());
  std::vector<std::pair<Node, bool>> stack;
  for (std::size_t root = 0; root < graph.node_count(); ++root) {
    for (stack.emplace_back(node_at(root), false); !stack.empty();) {
      const auto [node, is_finished] = stack.back();
      stack.pop_back();
      if (is_finished) order.push_back(node);
      if (is_started[index_of(node)]) continue;
      is_started[index_of(node)] = true;
      stack.emplace_back(node, true);
      graph.for_each_arc(node, [&](Node head, Cost) { stack.emplace_back(head, false); });
    }
  }
  return order;
}

// Kosaraju's algorithm: returns one node of each node's strongly connected component.
NodeArray<Node> strong_components(const Graph& graph) {
  NodeArray<Node> roots(graph.node_count());
  std::vector<bool> is_placed(graph.node_count());
  const Graph backward = graph.reversed();
  std::vector<Node> order = finishing_order(graph);
  std::ranges::reverse(order);
  for (const Node root : order) {
    for (const Node node : mark_from(backward, root, is_placed)) roots[node] = root;
  }
  return roots;
}

}  // namespace

// A component is measured along the bends of its roads, so that its size depends neither on the
// metric nor on which nodes the graph keeps.
MainNetwork::MainNetwork(const Graph& graph)
    : can_be_entered(graph.node_count()), can_be_left(graph.node_count()) {
  const NodeArray<Node> roots = strong_components(graph);
  std::vector<double> lengths(graph.node_count());
  std::vector<std::size_t> segments(graph.node_count());
  for_all_arcs(graph, [&](Node tail, Node head, Cost) {
    if (roots[tail] != roots[head] || graph.id_of(tail) == graph.id_of(head)) return;
    std::vector<Point> course = graph.shapes().between(graph.id_of(tail), graph.id_of(head));
    course.push_back(graph.points()[head]);
    segments[index_of(roots[tail])] += course.size();
    for (Point last = graph.points()[tail]; const Point next : course) {
      lengths[index_of(roots[tail])] += std::sqrt(((next.x - last.x) * (next.x - last.x)) +
                                                  ((next.y - last.y) * (next.y - last.y)));
      last = next;
    }
  });
  const double least = least_share_of_main * std::ranges::max(lengths);
  const Graph backward = graph.reversed();
  for (std::size_t index = 0; index < lengths.size(); ++index) {
    if (lengths[index] < least && segments[index] < segments_of_a_town) continue;
    mark_from(graph, node_at(index), can_be_entered);
    mark_from(backward, node_at(index), can_be_left);
  }
}

}  // namespace waymark
