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

// Returns pgRouting's pair of columns for the two directions of an edge, such as `cost` and
// `reverse_cost`.
std::optional<Headings::Columns> both_directions_of(const Headings& headings,
                                                    const std::string& name) {
  const std::string reverse = "reverse" + name;
  const Headings::NamePair names{name, reverse};
  const auto found = headings.find_pairs({&names, 1});
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

struct EdgeColumns {
  EdgeColumns(const Headings& headings, const Options& options)
      : ends(end_columns(headings, options)),
        geometry(headings.find({"geometry", "wkt"})),
        costs(both_directions_of(headings, "cost")) {
    if (!costs && !(given_directions(options) && options.has("weight")))
      direction = DirectionColumn::of(headings);
    std::vector<std::size_t> others(ends.begin(), ends.end());
    if (direction) others.push_back(direction->index());
    if (geometry) others.push_back(*geometry);
    const std::optional<std::size_t> weight = weight_column(headings, options, others);
    weights = {weight, weight};
    if (const auto own =
            weight ? both_directions_of(headings, headings.key(*weight)) : std::nullopt) {
      costs = own;
      weights[1] = (*own)[1];
    }
  }

  Headings::Columns ends;
  std::optional<DirectionColumn> direction;
  std::optional<std::size_t> geometry;
  /// With these, a row has both directions, and a negative cost closes one.
  std::optional<Headings::Columns> costs;
  /// The weight in the row's own direction, and in the opposite one.
  std::array<std::optional<std::size_t>, 2> weights;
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
    if (const auto weight = columns_.weights[0])
      parts.unit_name = unit_of_column(table_.headings(), *weight);
    return Location{file_->path}.blame([&] { return Graph(std::move(parts)); });
  }

 private:
  // Whether the row has an arc in its own direction, and one in the opposite direction.
  std::array<bool, 2> open_directions() {
    if (const auto costs = columns_.costs) {
      const auto is_open = [&](std::size_t column) {
        return to_real(table_.number(column)).value_or(0) >= 0;
      };
      return {is_open((*costs)[0]), is_open((*costs)[1])};
    }
    if (given_ || !columns_.direction) return {true, false};
    const Directions own =
        columns_.direction->directions_in(table_.cell(columns_.direction->index()));
    return {own != Directions::backward, own != Directions::forward};
  }

  void add_edge() {
    const std::string_view from = table_.text(columns_.ends[0]);
    const std::string_view to = table_.text(columns_.ends[1]);
    const std::array<Node, 2> ends = builder_.nodes(from, to);
    const std::vector<Point> line =
        columns_.geometry ? points_of_line(table_.cell(*columns_.geometry)) : std::vector<Point>{};
    const std::array<bool, 2> is_open = open_directions();
    for (std::size_t way = 0; way < 2; ++way) {
      if (!is_open.at(way)) continue;
      const std::optional<std::size_t> column = columns_.weights.at(way);
      const std::optional<Weight> weight =
          to_weight(column ? table_.number(*column) : "1", from, to);
      if (!weight) continue;
      builder_.add_arc(ends.at(way), ends.at(1 - way), *weight, line);
      if (given_ == Directions::both)
        builder_.add_arc(ends.at(1 - way), ends.at(way), *weight, line);
    }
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
