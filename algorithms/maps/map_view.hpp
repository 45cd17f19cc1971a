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

/// A view of a map in which some arcs are more expensive or hidden.
/// `owner.weight(tail, head, weight)` returns an arc's weight in the view, which must be at least
/// its original weight, or `infinite_cost` to hide the arc.
template <SearchableMap Map, class Owner>
class MapView : public ViewBase<Map> {
 public:
  /// `most_extra` is the most by which the view may raise the cost of any path.
  MapView(Map map, Owner& owner, Cost most_extra = 0)
      : ViewBase<Map>(std::move(map)), owner_(&owner), weights_(this->base_map().weights()) {
    weights_.path_bound += most_extra;
  }

  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  /// `wanted` is first asked with the original weight, so if it rejects a weight, it must also
  /// reject every higher one.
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
