#include "scenarios/formats/dimacs.hpp"

#include <fmt/ranges.h>

#include <fmt/ostream.h>

#include <limits>
#include <string>
#include <utility>

#include "algorithms/maps/map.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

namespace fs = std::filesystem;

// Nodes without arcs take memory but no room in the file. Limiting them keeps a tiny file from
// asking for a huge graph.
constexpr std::int64_t most_lone_nodes = 1'000'000;

bool next_statement(LineReader& lines) {
  while (lines.next()) {
    const char first = lines.words()[0][0];
    if (first != 'c' && first != 'C') return true;
  }
  return false;
}

// Opens a file and moves to its problem line, which must be `keywords` followed by `numbers`.
LineReader open_at_problem(const fs::path& file, std::string_view keywords,
                           std::string_view numbers) {
  LineReader lines(file);
  const std::string form = fmt::format("{} {}", keywords, numbers);
  if (!next_statement(lines)) lines.location().fail("the line '{}' is missing", form);
  if (!folded(fmt::format("{} ", fmt::join(lines.words(), " ")))
           .starts_with(fmt::format("{} ", keywords))) {
    lines.location().fail("expected '{}', found {}", form,
                          quote(lines.text(0, lines.words().size() - 1)));
  }
  lines.expect(form);
  return lines;
}

// Calls `read()` at each of the `count` remaining lines, which must look like `form`.
template <class Read>
void read_records(LineReader& lines, std::int64_t count, std::string_view plural,
                  std::string_view form, Read read) {
  lines.require_room(count, std::ranges::count(form, ' ') * 2, plural);
  for (std::int64_t done = 0; done < count; ++done) {
    if (!next_statement(lines)) {
      lines.location().fail("the file is truncated: it has {} of {} {}", done, count, plural);
    }
    if (!lines.starts_with(form.substr(0, 1))) {
      lines.location().fail("expected '{}', found {}", form, quote(lines.words()[0]));
    }
    lines.expect(form);
    lines.location().blame(read);
  }
  if (next_statement(lines)) {
    lines.location().fail("the file has more than the {} {} that its 'p' line gives", count,
                          plural);
  }
}

Node node_in(const LineReader& lines, std::size_t index, std::size_t node_count) {
  const std::string_view word = lines.words()[index];
  const NodeId id = to_integer(word).value_or(0);
  if (id < 1 || std::cmp_greater(id, node_count)) {
    lines.location().fail("node {} does not exist; the graph's nodes are 1 to {}", quote(word),
                          node_count);
  }
  return static_cast<Node>(id - 1);
}

GraphParts read_arcs(const fs::path& file) {
  LineReader lines = open_at_problem(file, "p sp", "NODES ARCS");
  GraphParts parts{.node_count = static_cast<std::size_t>(
                       lines.integer(2, "the number of nodes", 1, max_nodes))};
  const std::int64_t count = lines.integer(3, "the number of arcs", 0, max_arcs);
  if (std::cmp_greater(parts.node_count, (2 * count) + most_lone_nodes)) {
    lines.location().fail("{} arcs cannot join {} nodes; at most {} nodes may have no arc", count,
                          parts.node_count, most_lone_nodes);
  }
  read_records(lines, count, "arcs", "a FROM TO WEIGHT", [&] {
    const Node tail = node_in(lines, 1, parts.node_count);
    const Node head = node_in(lines, 2, parts.node_count);
    const auto weight =
        to_weight(lines.words()[3], static_cast<NodeId>(tail) + 1, static_cast<NodeId>(head) + 1);
    if (weight) parts.arcs.push_back({.tail = tail, .head = head, .weight = *weight});
  });
  return parts;
}

void read_points(const fs::path& file, CoordinateSystem system, GraphParts& parts) {
  const std::size_t node_count = parts.node_count;
  LineReader lines = open_at_problem(file, "p aux sp co", "NODES");
  const std::int64_t count = lines.integer(4, "the number of nodes", 0, max_nodes);
  if (std::cmp_not_equal(count, node_count)) {
    lines.location().fail("these are coordinates of {} nodes, but the graph has {}", count,
                          node_count);
  }
  parts.points.resize(node_count);
  std::vector<bool> is_given(node_count);
  read_records(lines, count, "nodes", "v NODE X Y", [&] {
    const std::size_t index = index_of(node_in(lines, 1, node_count));
    if (is_given[index]) lines.location().fail("node {} is given twice", index + 1);
    is_given[index] = true;
    parts.points[index] = checked_point({.x = lines.real(2, "x"), .y = lines.real(3, "y")}, system);
  });
  project(parts, system);
}

}  // namespace

Graph read_graph(const fs::path& file, const fs::path& coordinates, CoordinateSystem system) {
  GraphParts parts = read_arcs(file);
  if (!coordinates.empty()) read_points(coordinates, system, parts);
  return Location{file}.blame([&] { return Graph(std::move(parts)); });
}

void read_pairs(const fs::path& file, const Graph& graph, const OnTask& on_task) {
  LineReader lines = open_at_problem(file, "p aux sp p2p", "QUERIES");
  const auto node = [&](std::size_t index) {
    return existing_node(graph,
                         lines.integer(index, "a node", 0, std::numeric_limits<NodeId>::max()));
  };
  std::int64_t position = 0;
  bool is_wanted = true;
  read_records(
      lines, lines.integer(4, "the number of queries", 1, max_tasks), "queries", "q FROM TO", [&] {
        const Task task{.query = {.source = node(1), .target = node(2)}, .position = position++};
        is_wanted = is_wanted && on_task(task);
      });
}

void write_graph(std::ostream& out, const Graph& graph) {
  fmt::print(out, "p sp {} {}\n", graph.node_count(), graph.arc_count());
  for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
    fmt::print(out, "a {} {} {}\n", graph.id_of(tail), graph.id_of(head), weight);
  });
}

void write_coordinates(std::ostream& out, const Graph& graph) {
  fmt::print(out, "c plane coordinates\np aux sp co {}\n", graph.node_count());
  for (std::size_t index = 0; index < graph.node_count(); ++index) {
    const Point point = graph.points()[node_at(index)];
    fmt::print(out, "v {} {} {}\n", graph.id_of(node_at(index)), point.x, point.y);
  }
}

void write_pairs(std::ostream& out, const Graph& graph, std::span<const Task> tasks) {
  fmt::print(out, "p aux sp p2p {}\n", tasks.size());
  for (const Task& task : tasks) {
    fmt::print(out, "q {} {}\n", graph.id_of(task.query.source), graph.id_of(task.query.target));
  }
}

namespace {

const MapFormats::Entry dimacs_entry({
    .name = "dimacs",
    .summary = "A graph in the format of the 9th DIMACS Challenge",
    .endings = {".gr"},
    .options = {coordinate_system_option("lonlat")},
    .companions = {{"coordinates", "a graph's .co file", ".co"}},
    .read =
        [](const MapFile& file) {
          const auto given = file.companions.find("coordinates");
          return read_graph(file.path, given == file.companions.end() ? "" : given->second,
                            coordinate_system_in(file.options));
        },
    .outputs = {{".gr", [](auto& out, const auto& map, auto,
                           const auto&) { write_graph(out, std::get<Graph>(map)); }},
                {".co", [](auto& out, const auto& map, auto,
                           const auto&) { write_coordinates(out, std::get<Graph>(map)); }},
                {".p2p", [](auto& out, const auto& map, auto tasks,
                            const auto&) { write_pairs(out, std::get<Graph>(map), tasks); }}},
});

const QueryFormats::Entry p2p_entry({
    .name = "p2p",
    .summary = "Pairs of nodes in the format of the 9th DIMACS Challenge",
    .endings = {".p2p"},
    .map_type = Graph::traits.name,
    .read =
        [](const fs::path& file, const Options& /*options*/) {
          const auto for_each_task = [file](const AnyMap& map, const OnTask& on_task) {
            read_pairs(file, std::get<Graph>(map), on_task);
          };
          return std::vector{QueryFilePart{.for_each_task = for_each_task}};
        },
});

}  // namespace
}  // namespace waymark
