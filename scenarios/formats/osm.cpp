#include <algorithm>
#include <cmath>
#include <span>

#include "scenarios/formats/format.hpp"
#include "scenarios/formats/osm_extract.hpp"
#include "scenarios/formats/values.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

constexpr Cost centimetres_per_metre = 100;
constexpr double milliseconds_per_metre_at_1_km_per_hour = 3600;

using Run = std::span<const std::uint32_t>;

// Calls `visit(run, road)` for each run of two or more consecutive nodes of a way that the file has
// coordinates for.
void for_each_run(const OsmExtract& extract,
                  const std::function<void(Run, const CarRoad&)>& visit) {
  const auto is_missing = [&](std::uint32_t node) { return !extract.places[node]; };
  auto first = extract.way_nodes.begin();
  for (const OsmExtract::Way& way : extract.ways) {
    const auto end = extract.way_nodes.begin() + static_cast<std::ptrdiff_t>(way.end);
    while ((first = std::find_if_not(first, end, is_missing)) != end) {
      const Run run(first, std::find_if(first, end, is_missing));
      if (run.size() > 1) visit(run, way.road);
      first += std::ssize(run);
    }
  }
}

// Gives a graph node to each point where a road ends or meets another, or to every point if
// `keeps_all`. Returns the node for each of `extract.ids`, or `no_node`.
std::vector<Node> number_nodes(const OsmExtract& extract, bool keeps_all, GraphParts& parts) {
  std::vector<std::uint8_t> visits(extract.ids.size());
  for_each_run(extract, [&](Run run, const CarRoad&) {
    for (const std::uint32_t node : run) visits[node] = visits[node] > 0 || keeps_all ? 2 : 1;
    visits[run.front()] = visits[run.back()] = 2;
  });
  std::vector<Node> nodes(extract.ids.size(), no_node);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    if (visits[index] < 2) continue;
    nodes[index] = node_at(parts.node_count++);
    parts.ids.push_back(extract.ids[index]);
    parts.points.push_back(extract.places[index].value_or(Point{}));
  }
  return nodes;
}

GraphParts network_of(const OsmExtract& extract, const Options& options) {
  const bool is_by_time = options.choice("metric") == "time";
  GraphParts parts{.unit = is_by_time ? 1 : centimetres_per_metre};
  const std::vector<Node> nodes = number_nodes(extract, options.choice("keep") == "all", parts);
  const auto place = [&](std::uint32_t node) { return extract.places[node].value_or(Point{}); };
  for_each_run(extract, [&](Run run, const CarRoad& road) {
    const double per_metre = is_by_time ? milliseconds_per_metre_at_1_km_per_hour / road.km_per_hour
                                        : centimetres_per_metre;
    Node tail = nodes[run[0]];
    double metres = 0;
    for (std::size_t step = 1; step < run.size(); ++step) {
      metres += metres_between(place(run[step - 1]), place(run[step]));
      const Node head = nodes[run[step]];
      if (head == no_node) continue;
      // Rounding up keeps a short arc from weakening the heuristic.
      const auto weight = static_cast<Cost>(std::ceil(std::exchange(metres, 0) * per_metre));
      if (road.is_open_forward)
        parts.arcs.push_back({.tail = tail, .head = head, .weight = weight});
      if (road.is_open_backward)
        parts.arcs.push_back({.tail = head, .head = tail, .weight = weight});
      tail = head;
    }
  });
  return parts;
}

std::vector<Option> osm_options() {
  return {{.name = "metric",
           .domain = Choices{"distance", "time"},
           .default_value = "distance",
           .help = "costs in metres, or in milliseconds"},
          {.name = "keep",
           .domain = Choices{"junctions", "all"},
           .default_value = "junctions",
           .help = "the nodes where roads meet or end, or also those that only shape a road"}};
}

Graph read_osm(const std::filesystem::path& file, const Options& options) {
  GraphParts parts = network_of(OsmExtract::read(file), options);
  if (parts.arcs.empty()) Location{file}.fail("has no road for cars whose nodes it has too");
  if (std::cmp_greater(parts.node_count, max_nodes))
    Location{file}.fail("has more than {} nodes on its roads", max_nodes);
  project(parts, CoordinateSystem::lonlat);
  return Location{file}.blame([&] { return Graph(std::move(parts)); });
}

const MapFormats::Entry osm_entry({
    .name = "osm",
    .summary = "The roads of an OpenStreetMap extract that a car may use",
    .endings = {".osm", ".osm.bz2", ".pbf"},
    .options = osm_options(),
    .read = [](const MapFile& file) { return read_osm(file.path, file.options); },
    .credit = "Map data © OpenStreetMap contributors, ODbL",
});

}  // namespace
}  // namespace waymark
