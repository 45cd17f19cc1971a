#include "scenarios/formats/osm/road_layout.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

namespace waymark {
namespace {

// Calls `visit(way, first, last)` for each run of two or more consecutive nodes of a way that the
// file has coordinates for.
template <class Visit>
void for_each_run(const OsmExtract& extract, Visit visit) {
  const auto is_known = [&](std::uint32_t position) {
    return extract.places[extract.way_nodes[position]].has_value();
  };
  for (std::uint32_t index = 0; index < extract.ways.size(); ++index) {
    const OsmExtract::Way& way = extract.ways[index];
    for (std::uint32_t first = way.first, end = first; first < way.end; first = ++end) {
      while (end < way.end && is_known(end)) ++end;
      if (end > first + 1) visit(index, first, end - 1);
    }
  }
}

std::vector<bool> find_junctions(const OsmExtract& extract) {
  const std::vector<std::uint32_t>& nodes = extract.way_nodes;
  std::vector<bool> is_junction(extract.ids.size());
  std::vector<bool> is_seen(extract.ids.size());
  for_each_run(extract, [&](std::uint32_t /*way*/, std::uint32_t first, std::uint32_t last) {
    for (std::uint32_t position = first; position <= last; ++position) {
      const std::uint32_t node = nodes[position];
      // A way that goes back on itself has a dead end there.
      const bool is_end =
          position == first || position == last || nodes[position - 1] == nodes[position + 1];
      if (is_end || is_seen[node] || extract.is_barrier[node]) is_junction[node] = true;
      is_seen[node] = true;
    }
  });
  return is_junction;
}

// Marks enough nodes that no two roads are between the same pair of marked nodes. Roads that have
// no node between their junctions lie on top of each other, and stay one.
void separate_parallel_roads(const RoadLayout& layout, std::vector<bool>& is_needed) {
  const std::vector<std::uint32_t>& nodes = layout.extract.way_nodes;
  const auto ends_of = [&](const RoadLayout::Road& road) {
    return std::pair(std::min(nodes[road.first], nodes[road.last]),
                     std::max(nodes[road.first], nodes[road.last]));
  };
  std::vector<RoadLayout::Road> roads = layout.roads;
  std::ranges::sort(roads, {}, [&](const RoadLayout::Road& road) {
    return std::tuple(ends_of(road), road.last - road.first, road.first);
  });
  for (std::size_t index = 0; index < roads.size(); ++index) {
    const auto [way, first, last] = roads[index];
    if (nodes[first] == nodes[last]) {
      is_needed[nodes[first + 1]] = is_needed[nodes[last - 1]] = true;
    } else if (index > 0 && ends_of(roads[index - 1]) == ends_of(roads[index])) {
      is_needed[nodes[std::midpoint(first, last)]] = true;
    }
  }
}

}  // namespace

RoadLayout::RoadLayout(OsmExtract whole)
    : extract(std::move(whole)),
      manoeuvres(manoeuvres_of(extract)),
      is_on_a_road(extract.ids.size()),
      is_junction(find_junctions(extract)),
      is_restricted(extract.ids.size()) {
  for (const Manoeuvre& manoeuvre : manoeuvres) {
    const auto start_of = [&](WayStep step) {
      return extract.way_nodes[step.position + (step.is_backward ? 1 : 0)];
    };
    for (const WayStep step : std::span(manoeuvre.steps).subspan(1))
      is_restricted[start_of(step)] = true;
    // A restriction may join a way to itself in its middle, where no other way meets it.
    is_junction[start_of(manoeuvre.steps.back())] = true;
  }
  for_each_run(extract, [&](std::uint32_t way, std::uint32_t first, std::uint32_t last) {
    is_on_a_road[extract.way_nodes[first]] = true;
    for (std::uint32_t position = first + 1; position <= last; ++position) {
      is_on_a_road[extract.way_nodes[position]] = true;
      if (is_junction[extract.way_nodes[position]])
        roads.push_back({way, std::exchange(first, position), position});
    }
  });
  is_needed = is_junction;
  separate_parallel_roads(*this, is_needed);
}

}  // namespace waymark
