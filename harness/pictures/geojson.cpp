#include "harness/pictures/geojson.hpp"

#include <fmt/format.h>
#include <fmt/ostream.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#include "algorithms/maps/map_text.hpp"
#include "harness/system/yaml_text.hpp"

namespace waymark {
namespace {

std::vector<Position> course_of(const Graph& graph, const Path& junctions) {
  std::vector<Point> points{graph.points()[junctions[0]]};
  for (std::size_t step = 1; step < junctions.size(); ++step) {
    std::ranges::copy(
        graph.shapes().between(graph.id_of(junctions[step - 1]), graph.id_of(junctions[step])),
        std::back_inserter(points));
    points.push_back(graph.points()[junctions[step]]);
  }
  // A line needs two positions, even if the route goes nowhere.
  if (points.size() == 1) points.push_back(points[0]);
  std::vector<Position> course(points.size());
  std::ranges::transform(points, course.begin(),
                         [projection = graph.projection().value_or(Projection{})](Point point) {
                           return projection.position_of(point);
                         });
  return course;
}

// A line is cut where it crosses the 180th meridian, or it would be drawn round the whole Earth.
std::string geometry_of(const std::vector<Position>& course) {
  std::vector<std::vector<std::string>> lines(1);
  const auto add = [&](double longitude, double latitude) {
    lines.back().push_back(fmt::format("[{:.7f}, {:.7f}]", longitude, latitude));
  };
  for (Position last = course[0]; const Position next : course) {
    if (std::abs(next.longitude - last.longitude) > 180) {
      const double edge = std::copysign(180, last.longitude);
      const double across = next.longitude + (2 * edge) - last.longitude;
      const double share = across == 0 ? 0 : (edge - last.longitude) / across;
      const double latitude = std::lerp(last.latitude, next.latitude, std::clamp(share, 0.0, 1.0));
      add(edge, latitude);
      lines.emplace_back();
      add(-edge, latitude);
    }
    add(next.longitude, next.latitude);
    last = next;
  }
  std::vector<std::string> texts(lines.size());
  std::ranges::transform(lines, texts.begin(), [](const auto& line) {
    return fmt::format("[{}]", fmt::join(line, ", "));
  });
  if (texts.size() == 1)
    return fmt::format(R"({{"type": "LineString", "coordinates": {}}})", texts[0]);
  return fmt::format(R"({{"type": "MultiLineString", "coordinates": [{}]}})",
                     fmt::join(texts, ", "));
}

std::string feature_of(const AnyMap& map, const Recording& panel, const PathList& paths,
                       std::size_t index) {
  const std::span<const Node> path = paths[index];
  return fmt::format(
      R"({{"type": "Feature", "properties": {{"algorithm": {}, "rank": {}, "cost": {}, "cost_unit": {}, )"
      R"("status": "{}", "source": {}, "target": {}}}, "geometry": {}}})",
      json_string(panel.label), index + 1,
      static_cast<double>(paths.costs[index]) / static_cast<double>(unit_of(map)),
      json_string(std::string(unit_name_of(map))), name_of(panel.verdict.status),
      json_string(id_text(map, path.front())), json_string(id_text(map, path.back())),
      geometry_of(course_of(std::get<Graph>(map), without_copies(map, path))));
}

}  // namespace

bool is_on_earth(const AnyMap& map) {
  const auto* graph = map_as<Graph>(map);
  return graph != nullptr && graph->projection();
}

void write_geojson(std::ostream& out, const Picture& picture) {
  std::vector<std::string> features;
  const auto is_on_map = [&](Node node) { return has_node(picture.map, node); };
  for (const Recording& panel : picture.panels) {
    const PathList& paths = panel.travelled.size() > 0 ? panel.travelled : panel.first.paths;
    for (std::size_t index = 0; index < paths.size(); ++index) {
      if (!paths[index].empty() && std::ranges::all_of(paths[index], is_on_map))
        features.push_back(feature_of(picture.map, panel, paths, index));
    }
  }
  fmt::print(out, R"({{"type": "FeatureCollection", )");
  if (!picture.note.empty()) fmt::print(out, R"("attribution": {}, )", json_string(picture.note));
  fmt::print(out, "\"features\": [\n{}\n]}}\n", fmt::join(features, ",\n"));
}

}  // namespace waymark
