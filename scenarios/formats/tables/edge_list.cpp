#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/tables/directions.hpp"
#include "scenarios/formats/tables/node_coordinates.hpp"
#include "scenarios/formats/tables/table_reader.hpp"
#include "scenarios/formats/tables/usual_columns.hpp"

namespace waymark {
namespace {

struct EdgeColumns {
  EdgeColumns(const Headings& headings, const Options& options)
      : ends(end_columns(headings, options)),
        direction(DirectionColumn::of(headings)),
        geometry(headings.find({"geometry", "wkt"})) {
    std::vector<std::size_t> others(ends.begin(), ends.end());
    if (direction) others.push_back(direction->index());
    if (geometry) others.push_back(*geometry);
    weight = weight_column(headings, options, others);
    if (weight) reverse_weight = headings.find({"reverse" + headings.key(*weight)});
  }

  Headings::Columns ends;
  std::optional<DirectionColumn> direction;
  std::optional<std::size_t> geometry;
  std::optional<std::size_t> weight;
  /// With pgRouting's `reverse_cost`, a row has both directions, and a negative cost closes one.
  std::optional<std::size_t> reverse_weight;
};

class EdgeListReader {
 public:
  explicit EdgeListReader(const MapFile& file)
      : file_(&file),
        table_(
            file.path, [&](const Headings& row) { return has_end_columns(row, file.options); },
            "an edge's two nodes, such as from and to, or those that 'from_column' and 'to_column' "
            "give"),
        columns_(Location{file.path}.blame(
            [&] { return EdgeColumns(table_.headings(), file.options); })),
        given_(given_directions(file.options)),
        builder_(ids_that_fit_in(file.path)) {
    if (file.companion("coordinates").empty()) columns_.geometry.reset();
  }

  Graph read() && {
    while (table_.next()) table_.location().blame([&] { add_edge(); });
    if (builder_.node_count() == 0) Location{file_->path}.fail("has no edges");
    GraphParts parts = with_node_table(std::move(builder_), *file_);
    if (columns_.weight) parts.unit_name = unit_of_column(table_.headings(), *columns_.weight);
    return Location{file_->path}.blame([&] { return Graph(std::move(parts)); });
  }

 private:
  [[nodiscard]] Directions directions() const {
    if (given_) return *given_;
    if (columns_.reverse_weight) return Directions::both;
    if (!columns_.direction) return Directions::forward;
    return columns_.direction->directions_in(table_.cell(columns_.direction->index()));
  }

  void add_edge() {
    const std::string_view from = table_.text(columns_.ends[0]);
    const std::string_view to = table_.text(columns_.ends[1]);
    const auto [tail, head] = builder_.nodes(from, to);
    const std::vector<Point> line =
        columns_.geometry ? points_of_line(table_.cell(*columns_.geometry)) : std::vector<Point>{};
    const auto add_arc = [&](Node start, Node end, std::optional<std::size_t> column) {
      const std::string_view text = column ? table_.number(*column) : "1";
      if (columns_.reverse_weight && to_real(text).value_or(0) < 0) return;
      if (const auto weight = to_weight(text, from, to))
        builder_.add_arc(start, end, *weight, line);
    };
    const Directions ways = directions();
    if (ways != Directions::backward) add_arc(tail, head, columns_.weight);
    if (ways != Directions::forward)
      add_arc(head, tail, columns_.reverse_weight ? columns_.reverse_weight : columns_.weight);
  }

  const MapFile* file_;
  TableReader table_;
  EdgeColumns columns_;
  std::optional<Directions> given_;
  GraphBuilder builder_;
};

std::vector<Option> edge_list_options() {
  std::vector<Option> options{
      column_option("weight",
                    "the heading of the weight, if several could be meant; none counts the arcs"),
      directed_option()};
  std::ranges::copy(end_column_options(), std::back_inserter(options));
  std::ranges::copy(node_table_options(), std::back_inserter(options));
  return options;
}

const MapFormats::Entry edge_list_entry({
    .name = "edge-list",
    .summary = "A table with a row for each edge, as from a spreadsheet, GMNS, OSMnx or NetworkX",
    .endings = {".csv", ".tsv", ".txt", ".edges", ".edgelist"},
    .options = edge_list_options(),
    .companions = {{"coordinates", "a table of the nodes' coordinates"}},
    .read = [](const MapFile& file) { return EdgeListReader(file).read(); },
});

}  // namespace
}  // namespace waymark
