#pragma once

#include <cstddef>
#include <utility>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// The base of a view that changes a map's arcs but keeps its nodes. It passes on the prefetching
/// that the map offers.
template <SearchableMap Map>
class ViewBase {
 public:
  explicit ViewBase(Map map) : map_(std::move(map)) {}

  [[nodiscard]] std::size_t node_count() const { return map_.node_count(); }

  void prefetch(const auto&... arguments) const {
    if constexpr (requires { map_.prefetch(arguments...); }) map_.prefetch(arguments...);
  }
  void prefetch_far(const auto&... arguments) const {
    if constexpr (requires { map_.prefetch_far(arguments...); }) map_.prefetch_far(arguments...);
  }
  void prefetch_heads(const auto&... arguments) const {
    if constexpr (requires { map_.prefetch_heads(arguments...); })
      map_.prefetch_heads(arguments...);
  }

 protected:
  [[nodiscard]] const Map& base_map() const { return map_; }

 private:
  Map map_;
};

/// A map as a search tree sees it, with some arcs dearer or hidden. `owner.weight(tail, head,
/// weight)` gives an arc's weight, no less than its own, or `infinite_cost` to hide it.
template <SearchableMap Map, class Owner>
class MapView : public ViewBase<Map> {
 public:
  /// No path may get dearer by more than `most_extra`.
  MapView(Map map, Owner& owner, Cost most_extra = 0)
      : ViewBase<Map>(std::move(map)), owner_(&owner), weights_(this->base_map().weights()) {
    weights_.path_bound += most_extra;
  }

  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  /// `wanted` must refuse a weight if it refuses a lower one.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    this->base_map().for_each_arc_if(tail, wanted, [&](Node head, Cost own) {
      const Cost weight = owner_->weight(tail, head, own);
      if (weight == own || (weight != infinite_cost && wanted(head, weight))) visit(head, weight);
    });
  }

 private:
  Owner* owner_;
  WeightProfile weights_;
};

}  // namespace waymark
