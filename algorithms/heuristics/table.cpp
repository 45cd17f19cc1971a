// The heuristic that reads each node's h from a table, whatever the target is.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/maps/map_text.hpp"
#include "algorithms/maps/node_table.hpp"
#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

constexpr Cost no_value = -1;

std::string place_in(const NodeTable::Row& row) {
  return row.y ? fmt::format("cell [{}, {}]", row.id_or_x, *row.y)
               : fmt::format("node {}", row.name.empty() ? std::to_string(row.id_or_x) : row.name);
}

std::optional<Node> node_in(const NodeTable::Row& row, const Graph& graph) {
  const std::optional<NodeId> id = row.name.empty() ? row.id_or_x : graph.id_named(row.name);
  return row.y || !id ? std::nullopt : graph.node_with_id(*id);
}

std::optional<Node> node_in(const NodeTable::Row& row, const Grid& grid) {
  if (!row.name.empty() && !to_integer(row.name)) return std::nullopt;
  const Cell cell = row.y ? Cell{row.id_or_x, *row.y}
                          : Cell{row.id_or_x % grid.width(), row.id_or_x / grid.width()};
  return grid.contains(cell) ? std::optional(grid.node_of(cell)) : std::nullopt;
}

// Throws `std::invalid_argument`, with the skip reason, if the table does not fit the map.
template <class Map>
NodeArray<Cost> values_on(const Map& map, const NodeTable& table) {
  NodeArray<Cost> values(map.node_count(), no_value);
  for (const NodeTable::Row& row : table.rows) {
    const std::optional<Node> node = node_in(row, map);
    if (!node)
      throw std::invalid_argument("the table has " + place_in(row) + ", which the map lacks");
    if (values[*node] != no_value)
      throw std::invalid_argument("the table has " + place_in(row) + " twice");
    // Rounding keeps a table consistent or admissible, because weights are whole numbers.
    values[*node] = static_cast<Cost>(
        std::min<long double>(std::floor((row.value * map.unit()) + 0.5L), max_path_cost));
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Node node = node_at(index);
    values[node] = values[map.as_source(node)];
    if (values[node] != no_value) continue;
    if (map.is_passable(node))
      throw std::invalid_argument("the table has no value for " + describe_node(map, node));
    values[node] = 0;
  }
  return values;
}

template <class Map>
Heuristic heuristic_from(const NodeTable& table, const Map& map) {
  const auto values = std::make_shared<const NodeArray<Cost>>(values_on(map, table));
  bool is_consistent = true;
  for_all_arcs(map, [&](Node tail, Node head, Cost weight) {
    is_consistent = is_consistent && (*values)[tail] <= weight + (*values)[head];
  });
  return {.estimate = IndirectEstimate([values](Node node, Node) { return (*values)[node]; }),
          .is_consistent = is_consistent,
          .is_zero_at_target = false};
}

Heuristic table_heuristic(const NodeTable* table, const AnyMap& map) {
  if (table == nullptr)
    return Heuristic::unsuitable("the table heuristic needs a file, as in 'table: h.txt'");
  try {
    return std::visit([&](const auto& typed) { return heuristic_from(*table, typed); }, map);
  } catch (const std::invalid_argument& misfit) {
    return Heuristic::unsuitable(misfit.what());
  }
}

Heuristic make(const Setup& setup) {
  const NodeTable* table = setup.options.table("table");
  // A table is written for the map in its original direction, so it is checked against that.
  return setup.is_reversed
             ? table_heuristic(table, reversed(setup.map)).as_bound(Direction::backward)
             : table_heuristic(table, setup.map);
}

const Heuristics::Entry table_entry({
    .name = "table",
    .summary = "A value for each node, from a file",
    .options = {{.name = "table",
                 .domain = NodeTableFile{},
                 .default_value = "",
                 .help = "the h of each node, for the heuristic of that name"}},
    .make = make,
});

}  // namespace
}  // namespace waymark
