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

// A contraction hierarchy is built and searched by these parts.
//
// Preprocessing is `Hierarchy::build`. It copies the map into a `ShrinkingGraph`, from which
// `contract` removes one node after another. A `WitnessSearch` finds the shortcuts that each
// removal needs, and `Derivations` records the walk of original arcs behind each shortcut. The
// nodes that are not contracted form the core. The arcs and a `WalkTable` of their walks are then
// stored as `Tables`, which a `Hierarchy` reads.
//
// A query, in ch.cpp, runs a `SearchTree` from each end on an `UpwardGraph`, which is the
// hierarchy's arcs for one direction. An `Unpacker` then replaces the path's shortcuts by their
// walks.

/// An arc between a node and one of higher rank. It is stored at the lower node.
template <class Weight>
struct UpwardArc {
  Node higher;
  Weight weight;
};

/// The positions of a node's arcs. Outgoing arcs come first, then arcs that go both ways at one
/// weight, then incoming arcs. Each search direction thus has one contiguous range, and `first` and
/// `end` are indexed by `Direction`.
struct ArcRanges {
  std::array<std::uint32_t, 2> first;
  std::array<std::uint32_t, 2> end;
};

/// A view of a contraction hierarchy's tables. Its nodes are ranks, not the map's nodes. An arc of
/// the core counts as leading upwards from its tail, so only the forward search crosses the core.
struct Hierarchy {
  /// Contracts a map, and returns the tables that the constructor takes.
  static Tables build(const AnyMap& map);

  explicit Hierarchy(Tables built);

  [[nodiscard]] Node rank_of(Node node) const { return ranks[index_of(node)]; }

  Tables tables;
  /// The map's weight profile, except that the median is taken over the arcs that queries read
  /// most.
  WeightProfile weights;
  /// `ranks` maps each of the map's nodes to its rank, and `nodes` is the inverse.
  std::span<const Node> ranks;
  std::span<const Node> nodes;
  std::span<const ArcRanges> ranges;
  /// Only one of the two arc arrays is filled: the narrow one if all weights fit in 32 bits.
  std::span<const UpwardArc<std::uint32_t>> narrow_arcs;
  std::span<const UpwardArc<Cost>> wide_arcs;
  /// Each arc has two walks here, one for the forward search and one for the backward search. This
  /// array and the next two are those of a `WalkTable`.
  std::span<const Walk> walks;
  std::span<const Walk> walk_halves;
  std::span<const Node> walk_nodes;
  /// How many nodes were left uncontracted, and how many are passable.
  std::size_t core_nodes;
  std::size_t passable_nodes;
};

}  // namespace waymark
