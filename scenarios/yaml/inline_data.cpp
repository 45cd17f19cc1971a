#include "scenarios/yaml/inline_data.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <iterator>
#include <limits>
#include <sstream>
#include <utility>

#include "algorithms/maps/map_text.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/networks/graph_builder.hpp"
#include "scenarios/networks/node_names.hpp"
#include "scenarios/networks/snapper.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {
namespace {

constexpr IntegerRange any_integer{std::numeric_limits<std::int64_t>::min(),
                                   std::numeric_limits<std::int64_t>::max()};

std::string id_in(const Field& field) {
  if (field.is_list())
    field.location().fail("on a graph, {} must be a node id, not a list", field.key());
  return field.text();
}

// An id that is a number may be written as any other number may, such as 10_000.
Node added_node(const Field& field, GraphBuilder& builder) {
  const std::string id = id_in(field);
  const std::optional<NodeId> number = to_integer(id);
  return number ? builder.node(*number) : builder.node(id);
}

double coordinate_in(const Field& field) {
  const auto number = to_real(field.text());
  if (!number) field.location().fail("a coordinate must be a number, not {}", quote(field.text()));
  return *number;
}

NamedEnd named_end(const Field& field) {
  if (!field.is_list()) return {.id = id_in(field)};
  const auto values = field.tuple("a node's id or [latitude, longitude]");
  return {.position = Position{coordinate_in(values[0]), coordinate_in(values[1])}};
}

Node node_in(const Field& field, const Graph& graph) {
  const NamedEnd named = named_end(field);
  return field.location().blame([&] {
    if (!named.position) return existing_node(graph, named.id);
    const Snapper snapper(graph, Snapper::Bends::left_out);
    return existing_node(graph, snapper.snap(*named.position, Snapper::End::source).id);
  });
}

// Calls `visit(from, to)` at each pair, for as long as that returns true.
template <class Visit>
void for_each_listed_pair(const Field& pairs, Visit visit) {
  for (const Field& item : pairs.items()) {
    if (!item.is_mapping()) item.location().fail("a pair must look like {{from: A, to: B}}");
    const Section pair(item);
    pair.allow_only({"from", "to"});
    if (!item.location().blame([&] { return visit(pair.require("from"), pair.require("to")); }))
      return;
  }
}

Node node_in(const Field& field, const Grid& grid) {
  const auto values = field.tuple("a cell of the grid as [x, y]");
  return inline_cell(values[0], values[1], grid);
}

}  // namespace

bool is_inline_data(const Field& list) {
  const std::string key = folded(list.key());
  return key == "rows" || key == "arcs" || key == "pairs" ||
         (key == "coordinates" && list.is_list_of_tuples());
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
  GraphBuilder builder;
  for (const Field& item : coordinates == nullptr ? std::vector<Field>{} : coordinates->items()) {
    const auto values = item.tuple("[node, x, y]");
    item.location().blame([&] {
      builder.set_point(
          added_node(values[0], builder),
          checked_point({.x = coordinate_in(values[1]), .y = coordinate_in(values[2])}, system));
    });
  }
  const std::size_t nodes_with_points = builder.node_count();
  for (const Field& item : arcs.items()) {
    const auto values = item.tuple("[from, to, weight]");
    item.location().blame([&] {
      const Node tail = added_node(values[0], builder);
      const Node head = added_node(values[1], builder);
      if (builder.node_count() > nodes_with_points) builder.require_all_points();
      if (const auto weight = to_weight(values[2].text(), values[0].text(), values[1].text()))
        builder.add_arc(tail, head, *weight);
    });
  }
  return arcs.location().blame([&] { return Graph(std::move(builder).finish(system)); });
}

Node inline_node(const Field& id, const Graph& graph) {
  return id.location().blame([&] { return existing_node(graph, id_in(id)); });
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

NamedPairs named_pairs(const Field& pairs) {
  return [pairs](const OnPair& on_pair) {
    for_each_listed_pair(pairs, [&](const Field& from, const Field& to) {
      return on_pair({named_end(from), named_end(to)});
    });
  };
}

std::vector<Task> inline_pairs(const Field& pairs, const AnyMap& map, BlockedEnds blocked_ends) {
  std::vector<Task> tasks;
  const auto keep = [&](const Task& task) {
    tasks.push_back(task);
    return true;
  };
  if (const auto* graph = map_as<Graph>(map)) {
    pass_on_pairs(*graph, named_pairs(pairs), keep);
    return tasks;
  }
  for_each_listed_pair(pairs, [&](const Field& from, const Field& to) {
    return keep({.query = {inline_end(from, map, blocked_ends), inline_end(to, map, blocked_ends)},
                 .position = std::ssize(tasks)});
  });
  return tasks;
}

}  // namespace waymark
