#pragma once

#include <cstdint>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/priority.hpp"

// The open lists of this folder are of two kinds.
//
// A `SearchTree` takes an `OpenList`, which leaves stale entries in place. The tuned ones are
// `BucketRing`, a ring of `Bucket`s for keys that do not fall, and `BucketHeaps` for keys that may.
// `IndirectQueue` wraps those that the option `queue` can name: `Heap`, `IndexedHeap`, `RadixHeap`,
// `Multimap` and `SortedList`. `FifoQueue`, `LifoQueue` and `StagedQueue` serve breadth-first
// search, depth-first search and NBS.
//
// The incremental planners need to move and remove nodes, and so use `IndexedHeap` or its tuned
// counterpart `IndexedBuckets`.
//
// All general-purpose queues serve their entries in the order of `comes_before`, so that the choice
// of queue never changes a search.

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
  // The node decides only between equal priorities. Adding its comparison as a carry avoids a
  // branch.
  return joined(first.priority) < joined(second.priority) + unsigned{first.node < second.node};
}

}  // namespace waymark
