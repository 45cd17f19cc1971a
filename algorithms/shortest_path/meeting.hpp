#pragma once

#include <algorithm>
#include <cstdint>

#include "algorithms/search/solver.hpp"

namespace waymark {

/// The best path that a forward and a backward tree have found so far, given by its cost and by the
/// node where its two halves meet.
struct Meeting {
  Node node = no_node;
  Cost cost = infinite_cost;
  std::int64_t queue_peak = 2;

  explicit Meeting(Query query) {
    if (query.source == query.target) offer(query.source, 0);
  }

  // Records a path through `via` if it is the best so far. The first of equal paths stays, so that
  // a cycle of zero-weight arcs never becomes part of the path.
  void offer(Node via, Cost total) {
    if (total >= cost) return;
    node = via;
    cost = total;
  }

  void note_open(const auto& tree, const auto& other) {
    queue_peak = std::max(queue_peak, tree.open_count() + other.open_count());
  }

  /// Expands the best node of `tree`, and offers the path through each improved successor that is
  /// open in `other`. A successor that `other` has closed is not opened, because the best path
  /// through it has been offered already.
  void expand_best(auto& tree, const auto& other, const auto& order) {
    tree.expand_best(
        order, [&](Node head, Cost g) { offer(head, g + other.open_g(head)); },
        [&](Node head) { return !other.is_closed(head); });
    note_open(tree, other);
  }

  /// Fills in an empty answer with the path, its cost and the work of both trees.
  void report(const auto& forward, const auto& backward, Answer& answer) const {
    if (node != no_node) {
      forward.report(node, answer);
      backward.append_ancestors(node, answer.path);
    }
    report_cost(forward, backward, answer);
  }

  /// Fills in the answer's cost and counters, but not its path.
  void report_cost(const auto& forward, const auto& backward, Answer& answer) const {
    if (node != no_node) answer.cost = cost;
    answer.counters = forward.counters();
    answer.counters += backward.counters();
    answer.counters.queue_peak = queue_peak;
  }
};

}  // namespace waymark
