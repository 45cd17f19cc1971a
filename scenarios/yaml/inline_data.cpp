#include "scenarios/yaml/inline_data.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <iterator>
#include <limits>
#include <map>
#include <sstream>
#include <utility>

#include "algorithms/maps/map_text.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {
namespace {

constexpr IntegerRange any_integer{std::numeric_limits<std::int64_t>::min(),
                                   std::numeric_limits<std::int64_t>::max()};

NodeId id_in(const Field& field) { return field.integer("a node id", {0, any_integer.greatest}); }

double coordinate_in(const Field& field) {
  const auto number = to_real(field.text());
  if (!number) field.location().fail("a coordinate must be a number, not {}", quote(field.text()));
  return *number;
}

std::map<NodeId, Point> points_in(const Field& coordinates, CoordinateSystem system) {
  std::map<NodeId, Point> points;
  for (const Field& item : coordinates.items()) {
    const auto values = item.tuple("[node, x, y]");
    const Point point = item.location().blame([&] {
      return checked_point({.x = coordinate_in(values[1]), .y = coordinate_in(values[2])}, system);
    });
    if (!points.emplace(id_in(values[0]), point).second) {
      item.location().fail("node {} is given twice", id_in(values[0]));
    }
  }
  return points;
}

Node node_in(const Field& field, const Graph& graph) {
  if (!field.is_list() || !graph.projection()) return inline_node(field, graph);
  const auto values = field.tuple("a node's id or [latitude, longitude]");
  return field.location().blame(
      [&] { return node_near(graph, coordinate_in(values[0]), coordinate_in(values[1])); });
}

Node node_in(const Field& field, const Grid& grid) {
  const auto values = field.tuple("a cell of the grid as [x, y]");
  return inline_cell(values[0], values[1], grid);
}

}  // namespace

bool is_inline_data(const Field& list) {
  const std::string key = folded(list.key());
  return key == "rows" || key == "arcs" || key == "pairs" ||
         (key == "coordinates" && list.is_list_of_lists());
}

Grid inline_grid(const Field& rows, const GridRules& rules) {
  std::vector<Terrain> terrain;
  std::int64_t width = 0;
  for (const Field& item : rows.one_or_more()) {
    // A block of text holds several rows, and starts on the line after its key.
    std::istringstream lines(item.text());
    Location place = item.location();
    for (std::string row; std::getline(lines, row);) {
      place.line += lines.eof() && place.line == item.location().line ? 0 : 1;
      boost::trim(row);
      if (row.empty()) continue;
      if (width == 0) width = std::ssize(row);
      place.blame([&] { append_row(row, width, terrain); });
    }
  }
  if (width == 0) rows.location().fail("rows has no cells");
  return rows.location().blame(
      [&] { return Grid(width, std::ssize(terrain) / width, terrain, rules); });
}

Graph inline_graph(const Field& arcs, const Field* coordinates, CoordinateSystem system) {
  const bool has_points = coordinates != nullptr;
  std::map<NodeId, Point> nodes =
      has_points ? points_in(*coordinates, system) : std::map<NodeId, Point>{};
  std::vector<std::tuple<NodeId, NodeId, Cost>> open_arcs;
  for (const Field& item : arcs.items()) {
    const auto values = item.tuple("[from, to, weight]");
    const NodeId from = id_in(values[0]);
    const NodeId to = id_in(values[1]);
    for (const NodeId id : {from, to}) {
      if (nodes.try_emplace(id).second && has_points) {
        item.location().fail("node {} has no coordinates", id);
      }
    }
    const auto weight =
        item.location().blame([&] { return to_weight(values[2].text(), from, to); });
    if (weight) open_arcs.emplace_back(from, to, *weight);
  }

  GraphParts parts{.node_count = nodes.size()};
  for (const auto& [id, point] : nodes) {
    parts.ids.push_back(id);
    if (has_points) parts.points.push_back(point);
  }
  if (has_points) project(parts, system);
  const auto node = [&](NodeId id) {
    return static_cast<Node>(std::ranges::lower_bound(parts.ids, id) - parts.ids.begin());
  };
  for (const auto& [from, to, weight] : open_arcs) {
    parts.arcs.push_back({.tail = node(from), .head = node(to), .weight = weight});
  }
  return arcs.location().blame([&] { return Graph(std::move(parts)); });
}

Node inline_node(const Field& id, const Graph& graph) {
  if (id.is_list()) id.location().fail("on a graph, {} must be a node id, not a list", id.key());
  return id.location().blame(
      [&] { return existing_node(graph, id.integer("a node id", any_integer)); });
}

Node inline_cell(const Field& x, const Field& y, const Grid& grid) {
  const Cell cell{.x = x.integer("x", any_integer), .y = y.integer("y", any_integer)};
  return x.location().blame([&] { return existing_node(grid, cell); });
}

Node inline_end(const Field& field, const AnyMap& map, BlockedEnds blocked_ends) {
  const Node node = std::visit([&](const auto& typed) { return node_in(field, typed); }, map);
  if (blocked_ends == BlockedEnds::refuse && !is_passable(map, node))
    field.location().fail("the {} is blocked", describe_node(map, node));
  return node;
}

std::vector<Task> inline_pairs(const Field& pairs, const AnyMap& map, BlockedEnds blocked_ends) {
  const auto node = [&](const Field& field) { return inline_end(field, map, blocked_ends); };
  std::vector<Task> tasks;
  for (const Field& item : pairs.items()) {
    if (!item.is_mapping()) item.location().fail("a pair must look like {{from: A, to: B}}");
    const Section pair(item);
    pair.allow_only({"from", "to"});
    tasks.push_back(
        {.query = {.source = node(pair.require("from")), .target = node(pair.require("to"))},
         .position = std::ssize(tasks)});
  }
  return tasks;
}

}  // namespace waymark
