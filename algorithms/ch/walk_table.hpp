#pragma once

#include <cstdint>
#include <span>

#include "algorithms/ch/derivations.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// Where the nodes of a walk are kept, all but its start. A short walk is `length` nodes from
/// `place` on. A long one has length 0, and `place` is that of its two halves.
struct Walk {
  std::uint32_t place = 0;
  std::uint32_t length = 0;
};

/// Walks, written out so that unpacking a shortcut is a few copies. One that is part of another
/// shares its nodes.
struct WalkTable {
  HugeVector<Node> nodes;
  HugeVector<Walk> halves;
  /// The walks that were asked for.
  HugeVector<Walk> walks;
};

WalkTable tabulate_walks(const Derivations& derivations, std::span<const WalkId> wanted);

}  // namespace waymark
