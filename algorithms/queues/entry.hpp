#pragma once

#include <cstdint>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/priority.hpp"

// The queues in this folder meet the concept `OpenList`. Those that keep priorities all serve their
// entries in the order of `comes_before`, so that the choice of queue never changes a search.

namespace waymark {

struct QueueEntry {
  Priority priority;
  Node node;
};

inline bool comes_before(const QueueEntry& first, const QueueEntry& second) {
  const auto joined = [](Priority priority) {
    return (__uint128_t{static_cast<std::uint64_t>(priority.key)} << 64) |
           static_cast<std::uint64_t>(priority.tie);
  };
  // The node decides only between equal priorities; as a carry, it needs no branch.
  return joined(first.priority) < joined(second.priority) + unsigned{first.node < second.node};
}

}  // namespace waymark
