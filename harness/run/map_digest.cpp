#include "harness/run/map_digest.hpp"

#include <array>
#include <bit>
#include <vector>

#include "harness/results/sha256.hpp"

namespace waymark {
namespace {

constexpr std::size_t nodes_in_a_sketch = 1024;

std::array<std::int64_t, 2> placing_of(const Grid& grid, Node node) {
  return {grid.width(), static_cast<std::int64_t>(grid.terrain(node))};
}

std::array<std::int64_t, 2> placing_of(const Graph& graph, Node node) {
  return std::bit_cast<std::array<std::int64_t, 2>>(graph.has_points() ? graph.points()[node]
                                                                       : Point{});
}

std::string hash_of_nodes(const AnyMap& any, std::size_t every, std::string_view name) {
  Sha256 hash;
  hash.add(std::span(name));
  std::vector<std::int64_t> words{unit_of(any), static_cast<std::int64_t>(node_count(any))};
  const auto add_nodes = [&](const auto& map) {
    for (std::size_t index = 0; index < map.node_count(); index += every) {
      const auto [first, second] = placing_of(map, node_at(index));
      words.insert(words.end(), {infinite_cost, first, second});
      if (!map.is_passable(node_at(index))) continue;
      map.for_each_arc(node_at(index), [&](Node head, Cost weight) {
        words.insert(words.end(), {static_cast<std::int64_t>(head), weight});
      });
      hash.add(std::span(words));
      words.clear();
    }
  };
  std::visit(add_nodes, any);
  hash.add(std::span(words));
  return hash.finish();
}

}  // namespace

std::string digest_of(const AnyMap& map, std::string_view name) {
  return hash_of_nodes(map, 1, name);
}

std::string sketch_of(const AnyMap& map) {
  return hash_of_nodes(map, (node_count(map) / nodes_in_a_sketch) + 1, "");
}

}  // namespace waymark
