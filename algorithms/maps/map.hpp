#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <variant>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/graph.hpp"
#include "algorithms/maps/grid.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

template <StoredMap... Maps>
using OneOfMaps = std::variant<Maps...>;

/// A map of any type. Code is written once, as a template, and reached through `std::visit`.
using AnyMap = OneOfMaps<Graph, Grid>;

inline MapTraits traits_of(const AnyMap& map) {
  return std::visit([](const auto& typed) { return typed.traits; }, map);
}

/// Returns the map as a `Map`, or null if it is of another type.
template <StoredMap Map>
const Map* map_as(const AnyMap& map) {
  return std::get_if<Map>(&map);
}

inline std::size_t node_count(const AnyMap& map) {
  return std::visit([](const auto& typed) { return typed.node_count(); }, map);
}

inline Cost unit_of(const AnyMap& map) {
  return std::visit([](const auto& typed) { return typed.unit(); }, map);
}

inline WeightProfile weights_of(const AnyMap& map) {
  return std::visit([](const auto& typed) { return typed.weights(); }, map);
}

inline NodeId id_of(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.id_of(node); }, map);
}

inline Node as_source(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.as_source(node); }, map);
}

inline Node as_target(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.as_target(node); }, map);
}

/// Whether two nodes are the same, or copies of one junction.
inline bool are_one_place(const AnyMap& map, Node one, Node other) {
  return id_of(map, one) == id_of(map, other);
}

/// Returns a path as its map's file would have it, with one node for each visit to a junction. A
/// node that the map lacks, as a wrong path may have, stays.
inline Path without_copies(const AnyMap& map, std::span<const Node> path) {
  Path places;
  for (const Node node : path) {
    const Node place = index_of(node) < node_count(map) ? as_source(map, node) : node;
    if (places.empty() || places.back() != place) places.push_back(place);
  }
  return places;
}

inline bool has_node(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.has_node(node); }, map);
}

inline bool is_passable(const AnyMap& map, Node node) {
  return std::visit([&](const auto& typed) { return typed.is_passable(node); }, map);
}

inline AnyMap reversed(const AnyMap& map) {
  return std::visit([](const auto& typed) { return AnyMap(typed.reversed()); }, map);
}

/// Calls `visit(tail, head, weight)` for every arc of a map.
template <class Map, class Visit>
void for_all_arcs(const Map& map, Visit visit) {
  for (std::size_t index = 0; index < map.node_count(); ++index) {
    const Node tail = node_at(index);
    if (!map.is_passable(tail)) continue;
    map.for_each_arc(tail, [&](Node head, Cost weight) { visit(tail, head, weight); });
  }
}

/// Returns the weight of the arc from `tail` to `head`, or `infinite_cost` if there is no such arc.
template <class Map>
Cost weight_of(const Map& map, Node tail, Node head) {
  Cost found = infinite_cost;
  if (head == tail) return found;
  map.for_each_arc_if(
      tail, [&](Node other, Cost) { return other == head; },
      [&](Node, Cost weight) { found = std::min(found, weight); });
  return found;
}

inline Cost weight_of(const AnyMap& map, Node tail, Node head) {
  return std::visit([&](const auto& typed) { return weight_of(typed, tail, head); }, map);
}

/// The sum of the weights along a path, or `infinite_cost` if it uses an arc that is not there.
template <class Map>
Cost path_cost(const Map& map, std::span<const Node> path) {
  Cost sum = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    sum = std::min(sum + weight_of(map, path[step - 1], path[step]), infinite_cost);
  }
  return sum;
}

inline Cost path_cost(const AnyMap& map, std::span<const Node> path) {
  return std::visit([&](const auto& typed) { return path_cost(typed, path); }, map);
}

}  // namespace waymark
