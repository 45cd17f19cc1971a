#pragma once

#include <concepts>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/priority.hpp"

namespace waymark {

/// What a `SearchTree` needs of its open list. `algorithms/queues` has those that Waymark offers.
///
/// A queue has no decrease-key. The tree pushes a node again when its g falls, and the old entry
/// becomes stale once the node is closed. `find_best(is_stale, look_ahead, exact_from)` drops stale
/// entries from the front, and returns whether any entry is left. `best_node` and `pop` then act on
/// the first of them, and so does `best_key` in a queue that keeps keys.
///
/// A queue may ignore the last two arguments, which serve only speed. `look_ahead(node)` lets the
/// tree prefetch for a node that will come up soon. Keys under `exact_from` need not be served in
/// their exact order, as `SearchTree::has_open` explains.
template <class Queue>
concept OpenList = requires(Queue& queue, bool (*is_stale)(Node), void (*look_ahead)(Node)) {
  queue.clear(/*first_key=*/Cost{});
  queue.push(Priority{}, Node{});
  { queue.find_best(is_stale, look_ahead, /*exact_from=*/Cost{}) } -> std::same_as<bool>;
  { queue.best_node() } -> std::same_as<Node>;
  queue.pop();
};

/// An open list in which a new node waits for a while, so that the tree has time to prefetch for
/// it. Such a queue says so with `static constexpr bool looks_ahead = true`.
template <class Queue>
concept LooksAhead = OpenList<Queue> && Queue::looks_ahead;

}  // namespace waymark
