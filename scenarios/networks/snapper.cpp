#include "scenarios/networks/snapper.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>

#include "algorithms/maps/map.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/networks/coordinates.hpp"

namespace waymark {
namespace {

// If no node is this close to a place, its latitude and longitude have most likely been swapped.
constexpr double farthest_snap_metres = 5000;
constexpr double farthest_detour_metres = 1000;

Projection projection_of(const Graph& graph) {
  const std::optional<Projection>& projection = graph.projection();
  if (!projection) {
    reject(
        "this graph has no latitudes and longitudes, so give a node's id{}",
        graph.has_points() ? "; if its coordinates are such, give 'coordinates_are: lonlat'" : "");
  }
  return *projection;
}

// Positions are rounded to a billionth of a degree, so that they do not depend on the projection.
Position rounded(Position position) {
  return {std::round(position.latitude * 1e9) / 1e9, std::round(position.longitude * 1e9) / 1e9};
}

}  // namespace

Snapper::Snapper(const Graph& graph, Bends bends) : projection_(projection_of(graph)) {
  const MainNetwork main(graph);
  for (std::size_t index = 0; index < graph.node_count();) {
    const Node node = node_at(index);
    const std::size_t last = index_of(graph.as_target(node));
    candidates_.push_back({.position = rounded(projection_.position_of(graph.points()[node])),
                           .id = graph.id_of(node),
                           .is_joined = {main.can_be_left[index], main.can_be_entered[last]}});
    index = last + 1;
  }
  if (bends == Bends::included && !graph.shapes().ids.empty()) add_bends(graph, main);
  std::ranges::sort(candidates_, {}, [](const Candidate& each) { return each.position.latitude; });
}

// A bend is joined to the main network as the arcs that pass it are.
void Snapper::add_bends(const Graph& graph, const MainNetwork& main) {
  const RoadShapes& shapes = graph.shapes();
  const std::size_t first_bend = candidates_.size();
  for (std::size_t bend = 0; bend < shapes.ids.size(); ++bend) {
    candidates_.push_back({.position = rounded(projection_.position_of(shapes.points[bend])),
                           .id = shapes.ids[bend],
                           .is_joined = {}});
  }
  for_all_arcs(graph, [&](Node tail, Node head, Cost) {
    const RoadShapes::Road* road = shapes.road_of(graph.id_of(tail), graph.id_of(head));
    if (road == nullptr) return;
    for (std::size_t bend = road->first; bend < road->end; ++bend) {
      auto& [as_source, as_target] = candidates_[first_bend + bend].is_joined;
      as_source = as_source || main.can_be_left[index_of(head)];
      as_target = as_target || main.can_be_entered[index_of(tail)];
    }
  });
}

Snapper::Snap Snapper::snap(Position place, End end) const {
  if (std::abs(place.latitude) > 90 || std::abs(place.longitude) > 360) {
    reject("{}, {} is no latitude and longitude in degrees; the latitude comes first",
           place.latitude, place.longitude);
  }
  Snap nearest{.id = 0, .metres = farthest_snap_metres};
  Snap joined{.id = 0, .metres = farthest_snap_metres + farthest_detour_metres};
  const auto improve = [](Snap& best, Snap found) {
    if (std::pair(found.metres, found.id) < std::pair(best.metres, best.id)) best = found;
  };
  // The scan goes north and then south, until the difference in latitude alone rules out the rest.
  const auto is_too_far = [&](const Candidate& each) {
    if (std::abs(each.position.latitude - place.latitude) * projection_.per_latitude >
        std::min(joined.metres, nearest.metres + farthest_detour_metres) + 1)
      return true;
    const Snap found{.id = each.id, .metres = metres_between(each.position, place)};
    improve(nearest, found);
    if (each.is_joined.at(static_cast<std::size_t>(end))) improve(joined, found);
    return false;
  };
  const auto middle = std::ranges::partition_point(
      candidates_, [&](const Candidate& each) { return each.position.latitude < place.latitude; });
  for (auto next = middle; next != candidates_.end() && !is_too_far(*next);) ++next;
  for (auto next = middle; next != candidates_.begin() && !is_too_far(*(next - 1));) --next;
  if (nearest.metres >= farthest_snap_metres) {
    reject("no node lies within {} km of latitude {} and longitude {}; the latitude comes first",
           farthest_snap_metres / 1000, place.latitude, place.longitude);
  }
  return joined.metres <= nearest.metres + farthest_detour_metres ? joined : nearest;
}

}  // namespace waymark
