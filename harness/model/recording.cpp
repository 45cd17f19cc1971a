#include "harness/model/recording.hpp"

#include <cstddef>
#include <variant>

namespace waymark {
namespace {

constexpr std::size_t most_diagram_nodes = 20;
constexpr std::size_t most_diagram_arcs = 60;

bool fits_a_diagram(const Graph& graph) { return graph.node_count() <= most_diagram_nodes; }

bool has_layout(const Grid& /*grid*/) { return true; }
bool has_layout(const Graph& graph) { return graph.has_points() || is_diagram(graph); }

}  // namespace

bool is_diagram(const Graph& graph) {
  return !graph.projection() && fits_a_diagram(graph) && graph.arc_count() <= most_diagram_arcs;
}

std::vector<Arc> diagram_arcs(const AnyMap& map) {
  std::vector<Arc> arcs;
  const auto* graph = map_as<Graph>(map);
  if (graph == nullptr || !fits_a_diagram(*graph)) return arcs;
  for_all_arcs(*graph,
               [&](Node tail, Node head, Cost weight) { arcs.push_back({tail, head, weight}); });
  return arcs;
}

bool can_be_drawn(const AnyMap& map) {
  return std::visit([](const auto& typed) { return has_layout(typed); }, map);
}

}  // namespace waymark
