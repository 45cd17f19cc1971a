#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// What a `SearchTree` needs of the map that it searches. `Graph` and `Grid` meet it, and so do the
/// views that hide, reweight or replace their arcs.
///
/// `for_each_arc_if(tail, wanted, visit)` calls `visit(head, weight)` for each arc from `tail` that
/// `wanted(head, weight)` accepts. A map may test several arcs before it visits any, which spares
/// it branches.
///
/// Prefetching is optional. A tree calls `prefetch`, `prefetch_far` and `prefetch_heads` only on a
/// map that has them; `Graph` shows what each is for.
template <class Map>
concept SearchableMap = requires(Map& map, bool (*wanted)(Node, Cost), void (*visit)(Node, Cost)) {
  { map.node_count() } -> std::convertible_to<std::size_t>;
  { map.weights() } -> std::convertible_to<WeightProfile>;
  map.for_each_arc_if(Node{}, wanted, visit);
};

/// What is true of every map of one type. Code that is written for all types asks these questions,
/// and does not test for a type.
struct MapTraits {
  /// The word for the type in a message, such as "grid".
  std::string_view name;
  /// Whether an arc can have the weight 0.
  bool allows_zero_weights;
  /// Whether some `Node`s are blocked, so that no query or path may use them.
  bool has_blocked_nodes;
  /// Whether the integer weights approximate real lengths, such as the square root of 2.
  bool has_rounded_weights;
};

/// Receives the bytes that make up a map, one block after another.
using OnBytes = std::function<void(std::span<const std::byte>)>;

/// What an experiment needs of a type of map, and so what each alternative of `AnyMap` offers.
template <class Map>
concept StoredMap =
    SearchableMap<Map> && requires(const Map& map, Node node, void (*visit)(Node, Cost)) {
      { Map::traits } -> std::convertible_to<MapTraits>;
      { map.unit() } -> std::same_as<Cost>;
      { map.unit_name() } -> std::same_as<std::string_view>;
      { map.as_source(node) } -> std::same_as<Node>;
      { map.as_target(node) } -> std::same_as<Node>;
      { map.has_node(node) } -> std::same_as<bool>;
      { map.is_passable(node) } -> std::same_as<bool>;
      { map.id_of(node) } -> std::same_as<NodeId>;
      { map.name_of(node) } -> std::same_as<std::string>;
      { map.describe(node) } -> std::same_as<std::string>;
      { map.reversed() } -> std::same_as<Map>;
      { map.for_guided_search() } -> std::same_as<Map>;
      map.for_each_arc(node, visit);
      map.for_each_block(OnBytes{});
    };

}  // namespace waymark
