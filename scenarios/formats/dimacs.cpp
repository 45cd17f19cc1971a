#include "scenarios/formats/dimacs.hpp"

#include <fmt/ranges.h>

#include <fmt/ostream.h>

#include <optional>
#include <string>
#include <utility>

#include "algorithms/maps/map.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"
#include "scenarios/networks/graph_builder.hpp"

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

// Calls `read()` at a line, which must look like `form`.
template <class Read>
void read_record(const LineReader& lines, std::string_view form, Read read) {
  if (!lines.starts_with(form.substr(0, 1))) {
    lines.location().fail("expected '{}', found {}", form, quote(lines.words()[0]));
  }
  lines.expect(form);
  lines.location().blame(read);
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
    read_record(lines, form, read);
  }
  if (next_statement(lines)) {
    lines.location().fail("the file has more than the {} {} that its 'p' line gives", count,
                          plural);
  }
}

// The nodes of a file should be 1 to `count`. They may also count from 0, or have any ids.
class DimacsNodes {
 public:
  DimacsNodes(GraphBuilder& builder, std::optional<std::int64_t> count)
      : builder_(&builder), count_(count) {}

  [[nodiscard]] std::optional<std::int64_t> count() const { return count_; }

  Node node(const LineReader& lines, std::size_t index) {
    const std::string_view word = lines.words()[index];
    const std::optional<NodeId> number = to_integer(word);
    const Node found = number ? builder_->node(*number) : builder_->node(word);
    if (!count_) return found;
    if (first_unusual_.empty() && (!number || *number < 1 || *number > *count_)) {
      first_unusual_ = word;
      its_location_ = lines.location();
    }
    if (std::cmp_greater(builder_->node_count(), *count_)) {
      its_location_.fail(
          "node {} does not exist among 1 to {}, and the file has more ids than the nodes that its "
          "'p' line gives",
          quote(first_unusual_), *count_);
    }
    return found;
  }

  void add_those_without_arcs() const {
    if (!count_ || std::cmp_equal(builder_->node_count(), *count_)) return;
    const NodeId first = builder_->has_ids_within(1, *count_) ? 1 : 0;
    if (!builder_->has_ids_within(first, *count_ + first - 1)) {
      reject(
          "the 'p' line gives {0} nodes, but {1} are named, and their ids are neither 1 to {0} nor "
          "0 to {2}",
          *count_, builder_->node_count(), *count_ - 1);
    }
    for (NodeId id = first; id < first + *count_; ++id) builder_->node(id);
  }

 private:
  GraphBuilder* builder_;
  std::optional<std::int64_t> count_;
  /// If the file has too many ids, the first that is not from 1 to `count_` is most likely a slip.
  std::string first_unusual_;
  Location its_location_;
};

constexpr std::string_view arc_form = "a FROM TO WEIGHT";

void read_arc(const LineReader& lines, DimacsNodes& nodes, GraphBuilder& builder) {
  const std::vector<std::string_view>& words = lines.words();
  const Node tail = nodes.node(lines, 1);
  const Node head = nodes.node(lines, 2);
  if (const auto weight = to_weight(words[3], words[1], words[2]))
    builder.add_arc(tail, head, *weight);
}

// Some programs write only the arcs, with no problem line.
bool read_bare_arcs(const fs::path& file, GraphBuilder& builder) {
  LineReader lines(file);
  if (!next_statement(lines) || !lines.starts_with("a")) return false;
  DimacsNodes nodes(builder, std::nullopt);
  do {
    read_record(lines, arc_form, [&] { read_arc(lines, nodes, builder); });
  } while (next_statement(lines));
  return true;
}

DimacsNodes read_arcs(const fs::path& file, GraphBuilder& builder) {
  if (read_bare_arcs(file, builder)) return {builder, std::nullopt};
  LineReader lines = open_at_problem(file, "p sp", "NODES ARCS");
  const std::int64_t node_count = lines.integer(2, "the number of nodes", 1, max_nodes);
  const std::int64_t count = lines.integer(3, "the number of arcs", 0, max_arcs);
  if (node_count > (2 * count) + most_lone_nodes) {
    lines.location().fail("{} arcs cannot join {} nodes; at most {} nodes may have no arc", count,
                          node_count, most_lone_nodes);
  }
  DimacsNodes nodes(builder, node_count);
  read_records(lines, count, "arcs", arc_form, [&] { read_arc(lines, nodes, builder); });
  return nodes;
}

void read_points(const fs::path& file, CoordinateSystem system, DimacsNodes& nodes,
                 GraphBuilder& builder) {
  LineReader lines = open_at_problem(file, "p aux sp co", "NODES");
  const std::int64_t count = lines.integer(4, "the number of nodes", 1, max_nodes);
  if (nodes.count().value_or(count) != count) {
    lines.location().fail("these are coordinates of {} nodes, but the graph has {}", count,
                          nodes.count().value_or(count));
  }
  read_records(lines, count, "nodes", "v NODE X Y", [&] {
    builder.set_point(nodes.node(lines, 1),
                      checked_point({.x = lines.real(2, "x"), .y = lines.real(3, "y")}, system));
  });
  Location{file}.blame([&] { builder.require_all_points(); });
}

}  // namespace

Graph read_graph(const fs::path& file, const fs::path& coordinates, CoordinateSystem system) {
  GraphBuilder builder(ids_that_fit_in(file));
  DimacsNodes nodes = read_arcs(file, builder);
  if (!coordinates.empty()) read_points(coordinates, system, nodes, builder);
  return Location{file}.blame([&] {
    nodes.add_those_without_arcs();
    return Graph(std::move(builder).finish(system));
  });
}

void read_pairs(const fs::path& file, const OnPair& on_pair) {
  LineReader lines = open_at_problem(file, "p aux sp p2p", "QUERIES");
  bool is_wanted = true;
  read_records(
      lines, lines.integer(4, "the number of queries", 1, max_tasks), "queries", "q FROM TO", [&] {
        is_wanted = is_wanted &&
                    on_pair({{std::string(lines.words()[1])}, {std::string(lines.words()[2])}});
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
    .options = {coordinate_system_option()},
    .companions = {{"coordinates", "a file of the nodes' coordinates", ".co"}},
    .read =
        [](const MapFile& file) {
          return read_graph(
              file.path, file.companion("coordinates"),
              coordinate_system_in(file.options, CoordinateSystem::degrees_or_millionths));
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
          return std::vector{QueryFilePart::of_pairs(
              [file](const OnPair& on_pair) { read_pairs(file, on_pair); })};
        },
});

}  // namespace
}  // namespace waymark
