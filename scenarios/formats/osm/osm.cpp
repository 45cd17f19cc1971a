#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "scenarios/formats/format.hpp"
#include "scenarios/formats/osm/road_layout.hpp"
#include "scenarios/formats/osm/speeds.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/networks/coordinates.hpp"
#include "scenarios/networks/turns.hpp"

namespace waymark {
namespace {

constexpr Cost centimetres_per_metre = 100;
constexpr double milliseconds_per_metre_at_1_km_per_hour = 3600;
// A ferry's duration is taken to be wrong if it would be slower than this, in km/h.
constexpr double least_ferry_speed = 0.01;

// Makes the graph of a layout, with the nodes that are marked in `is_kept`.
class CarGraphMaker {
 public:
  CarGraphMaker(const RoadLayout& layout, bool is_by_time, const std::vector<bool>& is_kept)
      : layout_(&layout),
        extract_(&layout.extract),
        is_by_time_(is_by_time),
        parts_{.unit = is_by_time ? 1 : centimetres_per_metre,
               .unit_name = is_by_time ? "ms" : "m"},
        nodes_(is_kept.size(), no_node),
        arcs_of_steps_(extract_->way_nodes.size(), {no_arc, no_arc}) {
    for (std::size_t index = 0; index < is_kept.size(); ++index) {
      if (!is_kept[index]) continue;
      nodes_[index] = node_at(parts_.node_count++);
      parts_.ids.push_back(extract_->ids[index]);
      parts_.points.push_back(extract_->places[index].value_or(Point{}));
      rules_.passages.push_back(extract_->is_barrier[index] ? Passage::only_u_turn : Passage::free);
    }
  }

  GraphParts parts() && {
    std::array<double, 2> per_metre{};
    for (std::optional<std::uint32_t> last_way; const RoadLayout::Road& road : layout_->roads) {
      const OsmExtract::Way& way = extract_->ways[road.way];
      if (std::exchange(last_way, road.way) != road.way) per_metre = cost_per_metre(way);
      add_road(road, way.road.is_open, per_metre);
    }
    add_restrictions(merge_parallel_arcs());
    parts_.shapes.sort_roads();
    copy_junctions(parts_, rules_);
    project_millionths(parts_);
    return std::move(parts_);
  }

 private:
  [[nodiscard]] const std::optional<Point>& place_at(std::uint32_t position) const {
    return extract_->places[extract_->way_nodes[position]];
  }

  [[nodiscard]] double metres_of_step(std::uint32_t position) const {
    return metres_between(place_at(position).value_or(Point{}),
                          place_at(position + 1).value_or(Point{}));
  }

  // A ferry's duration is for its whole way, and says nothing of one that the extract has clipped.
  [[nodiscard]] std::optional<double> speed_by_duration(const OsmExtract::Way& way) const {
    if (way.road.seconds <= 0) return std::nullopt;
    double metres = 0;
    for (std::uint32_t position = way.first; position + 1 < way.end; ++position) {
      if (!place_at(position) || !place_at(position + 1)) return std::nullopt;
      metres += metres_of_step(position);
    }
    const double speed = 3.6 * metres / way.road.seconds;
    return speed < least_ferry_speed ? std::nullopt
                                     : std::optional(std::min(speed, greatest_speed));
  }

  [[nodiscard]] std::array<double, 2> cost_per_metre(const OsmExtract::Way& way) const {
    if (!is_by_time_) return {centimetres_per_metre, centimetres_per_metre};
    const std::optional<double> speed = speed_by_duration(way);
    return {milliseconds_per_metre_at_1_km_per_hour / speed.value_or(way.road.km_per_hour[0]),
            milliseconds_per_metre_at_1_km_per_hour / speed.value_or(way.road.km_per_hour[1])};
  }

  // Each node's cost from the start of the road is rounded up, and an arc weighs the difference of
  // two such costs. So a route costs the same whichever of the nodes are kept.
  void add_road(const RoadLayout::Road& road, std::array<bool, 2> is_open,
                std::array<double, 2> per_metre) {
    const std::vector<std::uint32_t>& way_nodes = extract_->way_nodes;
    // Only a restriction can make it worth turning round, so other roads need no copies to stop
    // that.
    const bool bans_u_turns = layout_->is_restricted[way_nodes[road.first]] ||
                              layout_->is_restricted[way_nodes[road.last]];
    double metres = 0;
    std::array<Cost, 2> cost_so_far{};
    for (std::uint32_t start = road.first, end = start + 1; end <= road.last; ++end) {
      metres += metres_of_step(end - 1);
      const Node node = nodes_[way_nodes[end]];
      if (node == no_node) continue;
      if (bans_u_turns && end < road.last) rules_.passages[index_of(node)] = Passage::no_u_turn;
      std::array<std::optional<Cost>, 2> weights;
      for (std::size_t direction = 0; direction < 2; ++direction) {
        const auto cost = static_cast<Cost>(std::ceil(metres * per_metre.at(direction)));
        if (is_open.at(direction))
          weights.at(direction) = cost - std::exchange(cost_so_far.at(direction), cost);
      }
      add_arcs(std::exchange(start, end), end, weights);
    }
  }

  // Adds the arcs between the nodes at two positions of a way, and the bends between them.
  void add_arcs(std::uint32_t start, std::uint32_t end,
                const std::array<std::optional<Cost>, 2>& weights) {
    RoadShapes& shapes = parts_.shapes;
    const auto first_bend = static_cast<std::uint32_t>(shapes.ids.size());
    for (std::uint32_t position = start + 1; position < end; ++position) {
      shapes.ids.push_back(extract_->ids[extract_->way_nodes[position]]);
      shapes.points.push_back(place_at(position).value_or(Point{}));
    }
    for (std::size_t direction = 0; const std::optional<Cost>& weight : weights) {
      const bool is_backward = direction == 1;
      const Node tail = nodes_[extract_->way_nodes[is_backward ? end : start]];
      const Node head = nodes_[extract_->way_nodes[is_backward ? start : end]];
      if (weight) {
        const Arc arc{.tail = tail, .head = head, .weight = weight.value_or(0)};
        for (std::uint32_t position = start; position < end; ++position)
          arcs_of_steps_[position].at(direction) = static_cast<ArcIndex>(parts_.arcs.size());
        parts_.arcs.push_back(arc);
      }
      if (weight && end > start + 1) {
        shapes.roads.push_back({.from = parts_.ids[index_of(tail)],
                                .to = parts_.ids[index_of(head)],
                                .first = first_bend,
                                .end = first_bend + (end - start - 1),
                                .is_reversed = is_backward});
      }
      ++direction;
    }
  }

  // Ways that lie on top of each other become one arc, which the restrictions of both then bind.
  // Returns the new index of each arc. The others keep their order, on which the copies depend.
  std::vector<ArcIndex> merge_parallel_arcs() {
    std::vector<Arc>& arcs = parts_.arcs;
    std::vector<ArcIndex> order(arcs.size());
    std::iota(order.begin(), order.end(), 0);
    const auto ends_of = [&](ArcIndex arc) { return std::pair(arcs[arc].tail, arcs[arc].head); };
    std::ranges::sort(order, {}, [&](ArcIndex arc) { return std::pair(ends_of(arc), arc); });
    std::vector<ArcIndex> merged(arcs.size());
    for (ArcIndex first = no_arc; const ArcIndex arc : order) {
      if (first == no_arc || ends_of(first) != ends_of(arc)) first = arc;
      arcs[first].weight = std::min(arcs[first].weight, arcs[arc].weight);
      merged[arc] = first;
    }
    ArcIndex count = 0;
    for (ArcIndex arc = 0; arc < arcs.size(); ++arc) {
      if (merged[arc] == arc) arcs[count] = arcs[arc];
      merged[arc] = merged[arc] == arc ? count++ : merged[merged[arc]];
    }
    arcs.resize(count);
    return merged;
  }

  void add_restrictions(const std::vector<ArcIndex>& merged) {
    for (const auto& [steps, kind] : layout_->manoeuvres) {
      TurnRestriction& restriction = rules_.restrictions.emplace_back();
      restriction.is_mandatory = kind == RestrictionKind::only;
      for (const WayStep step : steps) {
        const ArcIndex own = arcs_of_steps_[step.position].at(step.is_backward ? 1 : 0);
        const ArcIndex arc = own == no_arc ? no_arc : merged[own];
        if (restriction.arcs.empty() || restriction.arcs.back() != arc)
          restriction.arcs.push_back(arc);
      }
    }
  }

  const RoadLayout* layout_;
  const OsmExtract* extract_;
  bool is_by_time_;
  GraphParts parts_;
  TurnRules rules_;
  /// The graph's node for each of the extract's, or `no_node`.
  std::vector<Node> nodes_;
  /// The arcs that each `WayStep` lies on, forward and backward.
  std::vector<std::array<ArcIndex, 2>> arcs_of_steps_;
};

// NOLINTNEXTLINE(misc-no-recursion): the graph only holds the call, for its queries to make later.
Graph car_graph(const std::shared_ptr<const RoadLayout>& layout, bool is_by_time,
                const std::vector<bool>& is_kept) {
  GraphParts parts = CarGraphMaker(*layout, is_by_time, is_kept).parts();
  if (parts.shapes.ids.empty()) return Graph(std::move(parts));
  // NOLINTNEXTLINE(misc-no-recursion)
  parts.shapes.graph_with = [=](const std::vector<NodeId>& ids) {
    std::vector<bool> more = is_kept;
    for (const NodeId id : ids) {
      const std::optional<std::uint32_t> node = layout->extract.node_with_id(id);
      if (node && layout->is_on_a_road[*node]) more[*node] = true;
    }
    return car_graph(layout, is_by_time, more);
  };
  return Graph(std::move(parts));
}

Graph read_osm(const MapFile& file) {
  return Location{file.path}.blame([&] {
    const auto layout = std::make_shared<const RoadLayout>(OsmExtract::read(file.path));
    if (layout->roads.empty()) reject("has no road for cars whose nodes it has too");
    return car_graph(
        layout, file.options.choice("metric") == "time",
        file.options.choice("keep") == "all" ? layout->is_on_a_road : layout->is_needed);
  });
}

const MapFormats::Entry osm_entry({
    .name = "osm",
    .summary = "The roads of an OpenStreetMap extract, as a car may drive them",
    .endings = {".osm", ".osm.bz2", ".pbf", ".xml", ".xml.bz2", ".osh", ".osh.bz2", ".o5m", ".opl",
                ".opl.bz2"},
    .options = {{.name = "metric",
                 .domain = Choices{"distance", "time"},
                 .default_value = "distance",
                 .help = "costs in metres, or in milliseconds"},
                {.name = "keep",
                 .domain = Choices{"junctions", "all"},
                 .default_value = "junctions",
                 .help =
                     "the nodes where roads meet or end, or also those that only shape a road"}},
    .read = read_osm,
    .credit = "Map data © OpenStreetMap contributors, ODbL",
});

}  // namespace
}  // namespace waymark
