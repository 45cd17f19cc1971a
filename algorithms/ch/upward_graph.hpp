#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "algorithms/ch/for_each_if.hpp"
#include "algorithms/ch/hierarchy.hpp"

namespace waymark {

/// The arcs of a hierarchy that a search in one direction climbs, as a map for a `SearchTree`.
template <class Weight>
class UpwardGraph {
 public:
  using Arcs = std::span<const UpwardArc<Weight>>;

  UpwardGraph(const Hierarchy& hierarchy, Arcs arcs, Direction direction)
      : ranges_(hierarchy.ranges),
        arcs_(arcs.data()),
        weights_(hierarchy.weights),
        side_(static_cast<std::size_t>(direction)) {}

  [[nodiscard]] std::size_t node_count() const { return ranges_.size(); }
  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  [[nodiscard]] Arcs arcs_up_from(Node node) const { return arcs_at(node, side_); }

  /// Returns the arcs that lead down to a node from higher ones, in the direction of this search.
  /// The search never follows them, but stall-on-demand tests them.
  [[nodiscard]] Arcs arcs_down_to(Node node) const { return arcs_at(node, 1 - side_); }

  /// Returns the index in `Hierarchy::walks` of the walk of the arc between two nodes.
  [[nodiscard]] std::size_t walk_place(Node lower, Node higher) const {
    const Arcs arcs = arcs_up_from(lower);
    const auto arc = std::ranges::find(arcs, higher, &UpwardArc<Weight>::higher);
    return (2 * static_cast<std::size_t>(&*arc - arcs_)) + side_;
  }

  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    for_each_if(
        arcs_up_from(tail), [&](const auto& arc) { return wanted(arc.higher, Cost{arc.weight}); },
        [&](const auto& arc) { visit(arc.higher, Cost{arc.weight}); });
  }

  /// Prefetches the arcs of a node that has entered the queue.
  void prefetch_far(Node /*tail*/, Node head, const auto&... /*values*/) const {
    __builtin_prefetch(arcs_ + ranges_[index_of(head)].first[0]);
  }

 private:
  [[nodiscard]] Arcs arcs_at(Node node, std::size_t side) const {
    const ArcRanges& range = ranges_[index_of(node)];
    return {arcs_ + range.first[side], arcs_ + range.end[side]};
  }

  std::span<const ArcRanges> ranges_;
  const UpwardArc<Weight>* arcs_;
  WeightProfile weights_;
  std::size_t side_;
};

}  // namespace waymark
