#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "algorithms/ch/walk_table.hpp"
#include "algorithms/core/tables.hpp"
#include "algorithms/maps/map.hpp"
#include "algorithms/search/observer.hpp"

namespace waymark {

/// An arc between a node and a higher one, kept at the lower.
template <class Weight>
struct UpwardArc {
  Node higher;
  Weight weight;
};

/// Where a node's arcs lie. Those that only leave it come first, then those that go both ways at
/// one weight, then those that only enter it. So each direction has one unbroken range, at the
/// index of its `Direction`.
struct ArcRanges {
  std::array<std::uint32_t, 2> first;
  std::array<std::uint32_t, 2> end;
};

/// A view of a contraction hierarchy's tables. Its nodes are ranks, not the map's nodes. An arc of
/// the core counts as leading upwards from its tail, so only the forward search crosses the core.
struct Hierarchy {
  /// Contracts a map.
  static Tables build(const AnyMap& map);

  explicit Hierarchy(Tables built);

  [[nodiscard]] Node rank_of(Node node) const { return ranks[index_of(node)]; }

  Tables tables;
  /// The map's, but with the median of the arcs that queries mostly read.
  WeightProfile weights;
  std::span<const Node> ranks;
  std::span<const Node> nodes;
  std::span<const ArcRanges> ranges;
  /// Only one of these is filled: the narrow one if all weights fit.
  std::span<const UpwardArc<std::uint32_t>> narrow_arcs;
  std::span<const UpwardArc<Cost>> wide_arcs;
  /// Two for each arc: for the forward search, and for the backward one.
  std::span<const Walk> walks;
  std::span<const Walk> walk_halves;
  std::span<const Node> walk_nodes;
  /// How many nodes were left uncontracted, and how many are passable.
  std::size_t core_nodes;
  std::size_t passable_nodes;
};

}  // namespace waymark
