// Downtown, neighbouring rows and columns of local streets run in opposite directions.

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <utility>

#include "scenarios/generators/road/geometry.hpp"
#include "scenarios/generators/road/network.hpp"

namespace waymark::road {
namespace {

std::vector<std::uint32_t> strong_component_of_each(const Network& network) {
  std::vector<IndexPair> arcs;
  for (const Street& street : network.streets) {
    arcs.emplace_back(street.from, street.to);
    if (!street.is_one_way) arcs.emplace_back(street.to, street.from);
  }
  const boost::compressed_sparse_row_graph<boost::directedS> graph(
      boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(), network.junctions.size());
  std::vector<std::uint32_t> components(network.junctions.size());
  boost::strong_components(graph, boost::make_iterator_property_map(
                                      components.begin(), get(boost::vertex_index, graph)));
  return components;
}

}  // namespace

void make_downtowns_one_way(Network& network) {
  for (Street& street : network.streets) {
    const auto& from = network.junctions[street.from].downtown;
    const auto& to = network.junctions[street.to].downtown;
    if (!from || !to || (from->x == to->x) == (from->y == to->y)) continue;
    const bool is_row = from->y == to->y;
    const bool ascends = is_row ? from->x < to->x : from->y < to->y;
    const bool is_even_line = (is_row ? from->y : from->x) % 2 == 0;
    street.is_one_way = true;
    if (ascends != is_even_line) std::swap(street.from, street.to);
  }
  // The network is connected, so making every street between two strong components two-way makes it
  // strongly connected.
  const std::vector<std::uint32_t> components = strong_component_of_each(network);
  for (Street& street : network.streets) {
    if (components[street.from] != components[street.to]) street.is_one_way = false;
  }
}

}  // namespace waymark::road
