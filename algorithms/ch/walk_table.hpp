#pragma once

#include <cstdint>
#include <span>

#include "algorithms/ch/derivations.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// Locates the nodes of a walk, other than its first, in a `WalkTable`. A short walk is `length`
/// entries of `nodes`, starting at `place`. A long walk has length 0, and its two halves are in
/// `halves` at `place` and `place + 1`.
struct Walk {
  std::uint32_t place = 0;
  std::uint32_t length = 0;
};

/// The nodes of walks, written out so that unpacking a shortcut takes only a few block copies. A
/// walk that is part of another shares that walk's nodes.
struct WalkTable {
  HugeVector<Node> nodes;
  HugeVector<Walk> halves;
  /// The location of each walk that `tabulate_walks` was asked for, in the same order.
  HugeVector<Walk> walks;
};

WalkTable tabulate_walks(const Derivations& derivations, std::span<const WalkId> wanted);

}  // namespace waymark
