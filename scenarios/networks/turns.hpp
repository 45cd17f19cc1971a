#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// The most arcs that may enter or leave a junction with a turn restriction. A restriction by ways
/// that passes through the junction counts as a further arc.
inline constexpr std::size_t most_arcs_at_a_restriction = 100;

/// A position in `GraphParts::arcs`.
using ArcIndex = std::uint32_t;
inline constexpr ArcIndex no_arc = std::numeric_limits<ArcIndex>::max();

/// How a route may go on at a node. It may always start or end there.
enum class Passage : std::uint8_t { free, no_u_turn, only_u_turn, none };

struct TurnRestriction {
  /// Two or more arcs, each of which starts where the one before it ends. The last may be
  /// `no_arc`, if the restriction leads onto a road that is closed in that direction.
  std::vector<ArcIndex> arcs;
  /// If this is set, a route that takes the first arc must follow the others, unless it ends on the
  /// way. Otherwise no route may take all of them in a row.
  bool is_mandatory = false;
};

struct TurnRules {
  /// The passage at each node.
  std::vector<Passage> passages;
  std::vector<TurnRestriction> restrictions{};
};

/// Replaces each junction that the rules concern by copies, so that the paths of the new graph are
/// the routes that the rules allow. Each such route is exactly one path, from `Graph::as_source` of
/// its first junction to `Graph::as_target` of its last.
///
/// Every arc stays one arc, except that those inside a restriction of three or more are copied too.
/// The parts must have ids, and no parallel arcs at a node whose passage depends on U-turns.
void copy_junctions(GraphParts& parts, const TurnRules& rules);

}  // namespace waymark
