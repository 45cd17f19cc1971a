#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/line_reader.hpp"
#include "scenarios/formats/tables/directions.hpp"
#include "scenarios/formats/tables/usual_columns.hpp"
#include "scenarios/formats/xml_reader.hpp"
#include "scenarios/networks/graph_builder.hpp"

namespace waymark {
namespace {

constexpr std::size_t most_graphml_keys = 10'000;

// The attributes that a file declares for its nodes, its edges or its graph, with their values in
// the element that is being read. They are then like one row of a table.
class AttributeRow {
 public:
  // NetworkX declares a name twice if its values are of two types, and both keys are one column.
  void declare(std::string_view key, std::string_view name, std::string_view by_default) {
    if (columns_.size() == most_graphml_keys)
      reject("a file may declare at most {} keys", most_graphml_keys);
    const auto column = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    if (column == names_.size()) {
      names_.emplace_back(name);
      defaults_.emplace_back(by_default);
    }
    columns_.emplace(key, column);
  }

  [[nodiscard]] Headings headings() const { return Headings(names_); }

  void clear() { values_.clear(); }

  void set(const std::string& key, std::string_view value) {
    if (const auto column = columns_.find(key); column != columns_.end())
      values_[column->second] = value;
  }

  std::string_view operator[](std::size_t column) const {
    const auto value = values_.find(column);
    return value == values_.end() ? defaults_[column] : value->second;
  }

 private:
  std::vector<std::string> names_;
  std::vector<std::string> defaults_;
  std::map<std::string, std::size_t> columns_;
  std::map<std::size_t, std::string> values_;
};

class GraphmlReader final : public XmlHandler {
 public:
  explicit GraphmlReader(const MapFile& file)
      : file_(&file), builder_(ids_that_fit_in(file.path)) {}

  Graph read() && {
    read_xml(file_->path, *this, "GraphML", "save it again with NetworkX's write_graphml");
    return Location{file_->path}.blame([&] {
      GraphParts parts = std::move(builder_).finish(coordinate_system());
      if (weight_) parts.unit_name = unit_of_column(edge_.headings(), *weight_);
      return Graph(std::move(parts));
    });
  }

  void start(std::string_view name, XmlAttributes attributes, int depth) override {
    if (depth == 0 && name != "graphml")
      reject("this is not GraphML: its root element is {}", quote(name));
    if (name == "hyperedge") reject("a hyperedge cannot be part of a route");
    if (name == "graph") start_graph(attributes, depth);
    if (name == "key" && depth == 1) {
      if (has_graph_) reject("the keys must come before the graph");
      key_ = {std::string(attributes["id"]), std::string(attributes["for"]),
              std::string(attributes["attr.name"]), ""};
      // A key without a name goes by its id, unless it holds yEd's drawing.
      if (key_.name.empty() && attributes["yfiles.type"].empty()) key_.name = key_.id;
    }
    if (name == "data") data_key_ = attributes["key"];
    if (depth != 2) return;
    owner_ = &graph_;
    if (name == "node") {
      owner_ = &node_;
      from_ = attributes["id"];
    } else if (name == "edge") {
      owner_ = &edge_;
      from_ = attributes["source"];
      to_ = attributes["target"];
      is_directed_ = attributes["directed"].empty()
                         ? is_directed_by_default_
                         : attributes["directed"] == "true" || attributes["directed"] == "1";
    }
    if (owner_ != &graph_) owner_->clear();
  }

  void end(std::string_view name, std::string_view text, int depth) override {
    if (name == "default") key_.by_default = text;
    if (name == "key" && depth == 1) declare_key();
    if (name == "data" && depth >= 2) owner_->set(data_key_, text);
    if (name == "node" && depth == 2) add_node();
    if (name == "edge" && depth == 2) add_edge();
  }

 private:
  struct Key {
    std::string id;
    std::string domain;
    std::string name;
    std::string by_default;
  };

  void declare_key() {
    for (const auto& [domain, row] :
         {std::pair("node", &node_), {"edge", &edge_}, {"graph", &graph_}}) {
      const bool is_for_all = key_.domain.empty() || key_.domain == "all";
      if (!key_.name.empty() && (is_for_all || key_.domain == domain))
        row->declare(key_.id, key_.name, key_.by_default);
    }
  }

  void start_graph(XmlAttributes attributes, int depth) {
    if (std::exchange(has_graph_, true) || depth != 1)
      reject("the file has a second graph, or one inside a node; it may have only one");
    is_directed_by_default_ = attributes["edgedefault"] != "undirected";
    const Headings headings = edge_.headings();
    geometry_ = headings.find({"geometry"});
    weight_ = weight_column(headings, file_->options,
                            geometry_ ? std::vector{*geometry_} : std::vector<std::size_t>{});
    coordinates_ = coordinate_columns(node_.headings());
    if (!coordinates_) geometry_.reset();
  }

  // OSMnx names the coordinate system, and may have projected its graph.
  [[nodiscard]] CoordinateSystem coordinate_system() const {
    CoordinateSystem system = CoordinateSystem::degrees_or_plane;
    if (const auto crs = graph_.headings().find({"crs"});
        crs && folded(graph_[*crs]).ends_with("epsg:4326"))
      system = CoordinateSystem::degrees;
    if (coordinates_ && coordinates_->are_lonlat) system = CoordinateSystem::degrees;
    return coordinate_system_in(file_->options, system);
  }

  void add_node() {
    const Node node = builder_.node(from_);
    if (!coordinates_ || (node_[coordinates_->x].empty() && node_[coordinates_->y].empty())) return;
    const auto coordinate = [&](std::size_t column) {
      const std::optional<double> value = to_real(node_[column]);
      if (!value) {
        reject("a coordinate of node {} must be a number, not {}", quote(from_),
               quote(node_[column]));
      }
      return *value;
    };
    builder_.set_point(node,
                       checked_point({coordinate(coordinates_->x), coordinate(coordinates_->y)},
                                     CoordinateSystem::plane));
  }

  void add_edge() {
    const auto [tail, head] = builder_.nodes(from_, to_);
    const std::string_view text = weight_ ? edge_[*weight_] : "1";
    if (weight_ && text.empty())
      reject("the edge {} -> {} has no {}", from_, to_, quote(edge_.headings().written(*weight_)));
    const std::optional<Weight> weight = to_weight(text, from_, to_);
    if (!weight) return;
    const std::vector<Point> line =
        geometry_ ? points_of_line(edge_[*geometry_]) : std::vector<Point>{};
    builder_.add_arc(tail, head, *weight, line);
    const Directions own = is_directed_ ? Directions::forward : Directions::both;
    if (given_directions(file_->options).value_or(own) == Directions::both)
      builder_.add_arc(head, tail, *weight, line);
  }

  const MapFile* file_;
  GraphBuilder builder_;
  AttributeRow node_;
  AttributeRow edge_;
  AttributeRow graph_;
  std::optional<std::size_t> weight_;
  std::optional<std::size_t> geometry_;
  std::optional<CoordinateColumns> coordinates_;
  bool has_graph_ = false;
  bool is_directed_by_default_ = true;

  /// These describe the element that is being read. A node's id is in `from_`.
  Key key_;
  AttributeRow* owner_ = &graph_;
  std::string data_key_;
  std::string from_;
  std::string to_;
  bool is_directed_ = true;
};

const MapFormats::Entry graphml_entry({
    .name = "graphml",
    .summary = "A graph in GraphML, as OSMnx and NetworkX write it",
    .endings = {".graphml", ".graphml.xml"},
    .options = {column_option(
                    "weight",
                    "the attribute of the weight, if several could be meant; none counts the arcs"),
                directed_option(), coordinate_system_option()},
    .read = [](const MapFile& file) { return GraphmlReader(file).read(); },
});

}  // namespace
}  // namespace waymark
