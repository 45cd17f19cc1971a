#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// A view of a map without zero-weight arcs, as the D* family needs: the nodes of a zero-weight
/// cycle would keep supporting each other's outdated costs. If the map has such arcs, each costs 1
/// here, and every other weight is multiplied by more than a loopless path can have of
/// them. The 1s along a path then never add up to one unit of the original weights.
template <StoredMap Map>
class PositiveMap {
 public:
  explicit PositiveMap(Map map)
      : map_(std::move(map)),
        scale_(std::min(map_.weights().zero_arcs + 1, static_cast<Cost>(map_.node_count()))) {}

  /// Whether the scaled cost of every loopless path stays within `max_path_cost`.
  [[nodiscard]] bool fits() const {
    return scale_ == 1 || map_.weights().path_bound < max_path_cost / scale_;
  }

  [[nodiscard]] std::size_t node_count() const { return map_.node_count(); }
  [[nodiscard]] Cost scale() const { return Map::traits.allows_zero_weights ? scale_ : 1; }
  [[nodiscard]] WeightProfile weights() const {
    const WeightProfile& own = map_.weights();
    return {.least = positive(own.least),
            .median = positive(own.median),
            .greatest = positive(own.greatest),
            .path_bound = (own.path_bound + 1) * scale_};
  }
  [[nodiscard]] const Map& original() const { return map_; }
  [[nodiscard]] PositiveMap reversed() const { return PositiveMap(map_.reversed()); }

  /// `scaled` converts an arc's weight to this view, and `unscaled` converts a path's cost back.
  /// Both leave `infinite_cost` unchanged.
  [[nodiscard]] Cost scaled(Cost weight) const {
    return weight == infinite_cost ? weight : positive(weight);
  }
  [[nodiscard]] Cost unscaled(Cost cost) const {
    return cost == infinite_cost ? cost : cost / scale();
  }

  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    map_.for_each_arc_if(
        tail, [&](Node head, Cost weight) { return wanted(head, positive(weight)); },
        [&](Node head, Cost weight) { visit(head, positive(weight)); });
  }

  template <class Visit>
  void for_each_arc(Node tail, Visit visit) const {
    map_.for_each_arc(tail, [&](Node head, Cost weight) { visit(head, positive(weight)); });
  }

 private:
  [[nodiscard]] Cost positive(Cost weight) const {
    if constexpr (!Map::traits.allows_zero_weights) return weight;
    return (weight * scale_) + Cost{weight == 0};
  }

  Map map_;
  Cost scale_;
};

}  // namespace waymark
