#pragma once

#include <functional>
#include <optional>
#include <string>

#include "algorithms/maps/map.hpp"
#include "scenarios/queries/task.hpp"

namespace waymark {

/// An end of a query as a user gives it: a node's id, or else a place on the Earth.
struct NamedEnd {
  std::string id{};
  std::optional<Position> position{};
};

/// A query on a graph, before its ends have been looked up.
struct NamedPair {
  NamedEnd source;
  NamedEnd target;
  std::optional<PublishedLength> published{};
};

/// A callback that gets pairs one at a time, and returns whether to go on. It throws
/// `std::invalid_argument` if an end is not on the map, and its caller says where that end stands.
using OnPair = std::function<bool(const NamedPair&)>;

/// Goes through a list of pairs, the same way each time that it is called.
using NamedPairs = std::function<void(const OnPair&)>;

/// Returns the map with every end of the pairs as a node. It is the same map, unless some end is
/// one of the nodes that only shape a road.
AnyMap with_ends(const AnyMap& map, const NamedPairs& pairs);

/// Passes on the task of each pair. The graph must come from `with_ends`.
void pass_on_pairs(const Graph& graph, const NamedPairs& pairs, const OnTask& on_task);

}  // namespace waymark
