#include "tests/support/small_maps.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "algorithms/maps/node_table.hpp"

namespace waymark::test {
namespace {

void add_arc(SmallMap& small, Node tail, Node head, Cost weight) {
  Cost& cheapest = small.arcs.try_emplace({tail, head}, weight).first->second;
  cheapest = std::min(cheapest, weight);
}

SmallMap with_distances(SmallMap small) {
  const std::size_t count = node_count(small.map);
  std::vector table(count, std::vector(count, infinite_cost));
  for (const auto& [ends, weight] : small.arcs) {
    table[index_of(ends.first)][index_of(ends.second)] = weight;
  }
  for (const Node node : small.nodes) table[index_of(node)][index_of(node)] = 0;
  for (const Node via : small.nodes) {
    for (auto& row : table) {
      for (std::size_t to = 0; to < count; ++to) {
        row[to] = std::min(row[to], row[index_of(via)] + table[index_of(via)][to]);
      }
    }
  }
  for (const Node from : small.nodes) {
    for (const Node to : small.nodes) {
      const Cost distance = table[index_of(from)][index_of(to)];
      if (distance < infinite_cost) small.distances[{from, to}] = distance;
    }
  }
  return small;
}

}  // namespace

Cost SmallMap::distance(Query query) const {
  const auto found = distances.find({query.source, query.target});
  return found == distances.end() ? infinite_cost : found->second;
}

SmallMap any_small_graph() {
  const auto count = any_between<std::size_t>(1, 14);
  GraphParts parts{.node_count = count};
  if (any_between(0, 3) > 0) {
    const auto unit = any_of<double>({1, 0.1, 1e9});
    for (std::size_t index = 0; index < count; ++index) {
      parts.points.push_back({.x = unit * any_between(0, 6), .y = unit * any_between(0, 6)});
    }
  }
  const bool follows_lengths = !parts.points.empty() && any_between(0, 1) == 1;
  const Cost least = any_of<Cost>({0, 1, 8, 5'000'000'000});
  const auto spreads =
      any_of<std::vector<Cost>>({{2}, {20}, {1000}, {2, 20, 4'294'967'297, max_path_cost / 16}});
  for (auto left = any_between<std::size_t>(0, 4 * count); left > 0; --left) {
    const auto tail = any_between<std::size_t>(0, count - 1);
    const auto head = any_between<std::size_t>(0, count - 1);
    Cost weight = least + any_between<Cost>(0, any_of(spreads));
    if (follows_lengths) {
      const Point from = parts.points[tail];
      const Point to = parts.points[head];
      weight += static_cast<Cost>(5 * std::hypot(from.x - to.x, from.y - to.y));
    }
    parts.arcs.push_back({.tail = node_at(tail), .head = node_at(head), .weight = weight});
  }

  SmallMap small{.map = Graph(parts), .nodes = {}};
  for (std::size_t index = 0; index < count; ++index) small.nodes.push_back(node_at(index));
  for (const Arc& arc : parts.arcs) {
    if (arc.tail != arc.head) add_arc(small, arc.tail, arc.head, arc.weight);
  }
  return with_distances(std::move(small));
}

SmallMap any_small_grid() {
  const auto width = any_between<std::int64_t>(1, 8);
  const auto height = any_between<std::int64_t>(1, 8);
  const GridRules rules{
      .diagonals = any_between(0, 3) > 0,
      .costs = any_of<MoveCosts>({octile_costs, ten_fourteen_costs, uniform_costs}),
      .corners = any_of<Corners>({Corners::forbid, Corners::one_free, Corners::allow})};
  std::vector<Terrain> palette{Terrain::blocked, any_of<Terrain>({Terrain::land, Terrain::water})};
  palette.resize(any_between<std::size_t>(3, 6), Terrain::land);
  std::vector<Terrain> cells(static_cast<std::size_t>(width * height));
  std::ranges::generate(cells, [&] { return any_of(palette); });
  cells[any_between<std::size_t>(0, cells.size() - 1)] = Terrain::land;

  const Grid grid(width, height, cells, rules);
  SmallMap small{.map = grid, .nodes = {}, .arcs = moves_on(grid, cells)};
  for (std::int64_t id = 0; const Terrain terrain : cells) {
    if (terrain != Terrain::blocked) small.nodes.push_back(grid.node_of({id % width, id / width}));
    ++id;
  }
  return with_distances(std::move(small));
}

Arcs moves_on(const Grid& grid, const std::vector<Terrain>& cells) {
  const GridRules& rules = grid.rules();
  const auto terrain = [&](Cell cell) {
    return grid.contains(cell) ? cells[static_cast<std::size_t>((cell.y * grid.width()) + cell.x)]
                               : Terrain::blocked;
  };
  Arcs arcs;
  for (std::int64_t id = 0; id < std::ssize(cells); ++id) {
    const Cell from{id % grid.width(), id / grid.width()};
    const auto is_free = [&](Cell cell) {
      return terrain(cell) == Terrain::land ||
             (terrain(cell) == Terrain::water && terrain(from) == Terrain::water);
    };
    for (const std::int64_t around : {0, 1, 2, 3, 5, 6, 7, 8}) {
      const Cell to{from.x + (around % 3) - 1, from.y + (around / 3) - 1};
      if (terrain(from) == Terrain::blocked || !is_free(to)) continue;
      const bool across = is_free({to.x, from.y});
      const bool down = is_free({from.x, to.y});
      const bool passes = rules.corners == Corners::allow || (across && down) ||
                          (rules.corners == Corners::one_free && (across || down));
      if (from.x == to.x || from.y == to.y) {
        arcs[{grid.node_of(from), grid.node_of(to)}] = rules.costs.straight;
      } else if (rules.diagonals && passes) {
        arcs[{grid.node_of(from), grid.node_of(to)}] = rules.costs.diagonal;
      }
    }
  }
  return arcs;
}

SmallMap any_small_map() { return any_between(0, 1) == 0 ? any_small_graph() : any_small_grid(); }

Query any_query(const SmallMap& small) {
  return {.source = any_of(small.nodes), .target = any_of(small.nodes)};
}

std::map<std::string, std::string> any_options(const Algorithm& algorithm) {
  std::map<std::string, std::string> given;
  for (const Option& option : algorithm.options) {
    if (any_between(0, 2) == 0) continue;
    if (const auto* choices = std::get_if<Choices>(&option.domain)) {
      given[option.name] = any_of(*choices);
    } else if (const auto* range = std::get_if<RealRange>(&option.domain)) {
      const auto above_least = any_of<double>({0, 0.125, 0.5, 2, range->greatest});
      given[option.name] = to_text(std::min(range->least + above_least, range->greatest));
    } else if (const auto* whole = std::get_if<IntegerRange>(&option.domain)) {
      given[option.name] =
          to_text(any_between(whole->least, std::min(whole->greatest, whole->least + 8)));
    }
  }
  // The number of landmarks would make `auto` mean them.
  if (!given.contains("heuristic") || given["heuristic"] == "auto") given.erase("landmarks");
  return given;
}

std::shared_ptr<const NodeTable> any_table(const AnyMap& map) {
  const Cost typical = weights_of(map).median;
  NodeArray<Cost> values(node_count(map));
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[node_at(index)] = any_between<Cost>(0, 8) * std::max<Cost>(typical / 2, 1);
  }
  for (bool has_fallen = any_between(0, 2) > 0; std::exchange(has_fallen, false);) {
    const auto lower = [&](Node tail, Node head, Cost weight) {
      has_fallen = has_fallen || values[tail] > weight + values[head];
      values[tail] = std::min(values[tail], weight + values[head]);
    };
    std::visit([&](const auto& typed) { for_all_arcs(typed, lower); }, map);
  }
  auto table = std::make_shared<NodeTable>();
  for (std::size_t index = 0; index < values.size(); ++index) {
    const Node node = node_at(index);
    if (!is_passable(map, node)) continue;
    table->rows.push_back({.id_or_x = id_of(map, node),
                           .y = {},
                           .value = static_cast<long double>(values[node]) / unit_of(map)});
  }
  return table;
}

Options options_on(const AnyMap& map, const Algorithm& algorithm,
                   const std::map<std::string, std::string>& given) {
  Options options(algorithm.options, given);
  for (const Option& option : algorithm.options) {
    if (std::holds_alternative<NodeTableFile>(option.domain))
      options.attach(option.name, any_table(map));
  }
  return options;
}

std::vector<std::string> algorithms_for(const std::string& problem) {
  std::vector<std::string> names;
  for (const Algorithm& algorithm : Algorithms::all()) {
    if (algorithm.problem == problem) names.push_back(algorithm.name);
  }
  return names;
}

}  // namespace waymark::test
