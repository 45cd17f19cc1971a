#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace waymark {

/// The work that one query took.
struct Counters {
  /// How often a node's successors were generated. The goal and stale queue entries do not count.
  std::int64_t expansions = 0;
  /// Expansions of a node that had been expanded before.
  std::int64_t reexpansions = 0;
  /// How often a node was inserted into the queue or given a lower g.
  std::int64_t generated = 0;
  /// The greatest number of nodes that were open at once.
  std::int64_t queue_peak = 0;
  /// Exchanges of a parent and a child, if the queue is one of Waymark's heaps.
  std::optional<std::int64_t> percolates{};

  /// Adds the work of a later search.
  void operator+=(const Counters& later) {
    expansions += later.expansions;
    reexpansions += later.reexpansions;
    generated += later.generated;
    queue_peak = std::max(queue_peak, later.queue_peak);
    if (later.percolates) percolates = percolates.value_or(0) + *later.percolates;
  }

  bool operator==(const Counters&) const = default;
};

}  // namespace waymark
