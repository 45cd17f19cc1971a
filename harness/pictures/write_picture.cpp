
#include <algorithm>
#include <array>
#include <functional>
#include <iterator>

#include "algorithms/maps/map_text.hpp"
#include "harness/pictures/main_roads.hpp"
#include "harness/pictures/picture.hpp"
#include "harness/system/files.hpp"
#include "harness/system/yaml_text.hpp"

namespace waymark {
namespace {

constexpr int recording_version = 1;

// Only a search this small can fit in a picture with its numbers.
constexpr std::size_t most_labelled_steps = 3000;

std::vector<Generation> open_in_the_end(const RecordedSearch& search, std::size_t node_count) {
  const auto slot = [&](const auto& step) {
    return (2 * std::min(index_of(step.node), node_count)) +
           static_cast<std::size_t>(step.direction);
  };
  std::vector<std::uint32_t> closed_at(2 * (node_count + 1));
  for (std::uint32_t time = 0; const Expansion& step : search.expansions)
    closed_at[slot(step)] = ++time;
  std::vector<Generation> open;
  std::ranges::copy_if(search.generations, std::back_inserter(open),
                       [&](const Generation& step) { return step.time >= closed_at[slot(step)]; });
  return open;
}

class PictureWriter {
 public:
  PictureWriter(const AnyMap& map, Motion motion, std::ostream& arrays)
      : map_(&map), motion_(motion), arrays_(&arrays) {
    const auto* graph = map_as<Graph>(map);
    for (std::size_t index = 0; graph != nullptr && index < graph->node_count(); ++index) {
      if (graph->as_source(node_at(index)) == node_at(index)) junctions_.push_back(node_at(index));
      junction_of_.push_back(std::ssize(junctions_) - 1);
    }
  }

  std::string text_of(const Picture& picture) && {
    out_ << YAML::BeginMap << "recording_version" << recording_version;
    put_text(out_, "problem", picture.kind->name);
    put_text(out_, "scene", picture.kind->pictures.scene);
    put_text(out_, "title", picture.title);
    put_text(out_, "setting", picture.setting);
    put_text(out_, "note", picture.note);
    put_text(out_, "cost_unit", std::string(unit_name_of(*map_)));
    out_ << "source" << place_of(picture.query.source) << "target"
         << place_of(picture.query.target);
    std::visit([&](const auto& map) { put_map(map); }, *map_);
    out_ << "panels" << YAML::BeginSeq;
    for (const Recording& panel : picture.panels) put_panel(panel);
    out_ << YAML::EndSeq << YAML::EndMap;
    return std::string(out_.c_str()) + "\n";
  }

 private:
  // A cell's id, or the index of a node's junction in the graph's points. It is -1 for a node that
  // the map lacks, which a faulty algorithm may report.
  [[nodiscard]] std::int32_t place_of(Node node) const {
    if (!has_node(*map_, node)) return -1;
    return static_cast<std::int32_t>(
        std::visit([&](const auto& map) { return place_on(map, node); }, *map_));
  }
  static NodeId place_on(const Grid& grid, Node node) { return grid.id_of(node); }
  [[nodiscard]] NodeId place_on(const Graph& /*graph*/, Node node) const {
    return junction_of_[index_of(node)];
  }

  [[nodiscard]] double in_units(Cost cost) const {
    return static_cast<double>(cost) / static_cast<double>(unit_of(*map_));
  }

  // The values go into the binary file. The YAML gets their NumPy type, offset and count.
  template <class T>
  void put_array(std::string_view key, const std::vector<T>& values) {
    const std::string type = fmt::format("<{}{}", std::is_integral_v<T> ? 'i' : 'f', sizeof(T));
    out_ << std::string(key) << YAML::Flow << YAML::BeginSeq << type
         << static_cast<std::int64_t>(arrays_->tellp()) << values.size() << YAML::EndSeq;
    write_bytes(*arrays_, std::as_bytes(std::span(values)));
  }

  template <class Items, class Project>
  void put_each(std::string_view key, const Items& items, Project project) {
    std::vector<decltype(project(items[0]))> values(items.size());
    std::ranges::transform(items, values.begin(), project);
    put_array(key, values);
  }

  template <class Items, class Project = std::identity>
  void put_nodes(std::string_view key, const Items& items, Project node_of = {}) {
    put_each(key, items, [&](const auto& item) { return place_of(std::invoke(node_of, item)); });
  }

  void put_map(const Grid& grid) {
    std::vector<std::int8_t> terrain;
    terrain.reserve(grid.node_count());
    for (std::int64_t id = 0; id < grid.width() * grid.height(); ++id) {
      terrain.push_back(static_cast<std::int8_t>(
          grid.terrain(grid.node_of({id % grid.width(), id / grid.width()}))));
    }
    out_ << "grid" << YAML::BeginMap << "width" << grid.width();
    put_array("terrain", terrain);
    out_ << YAML::EndMap;
  }

  // Points are stored as floats, and so relative to the first.
  template <class Points>
  void put_points(const std::string& prefix, const Points& points, const Graph& graph) {
    const Point origin = graph.has_points() ? graph.points()[node_at(0)] : Point{};
    put_each(prefix + "x", points,
             [&](Point point) { return static_cast<float>(point.x - origin.x); });
    put_each(prefix + "y", points,
             [&](Point point) { return static_cast<float>(point.y - origin.y); });
  }

  void put_map(const Graph& graph) {
    std::vector<Point> points(graph.has_points() ? junctions_.size() : 0);
    for (std::size_t index = 0; Point & point : points) point = graph.points()[junctions_[index++]];
    out_ << "graph" << YAML::BeginMap;
    put_points("", points, graph);
    if (graph.projection()) out_ << "is_in_metres" << true;
    if (is_diagram(graph)) {
      put_diagram(graph);
    } else {
      put_roads(graph);
    }
    out_ << YAML::EndMap;
  }

  void put_diagram(const Graph& graph) {
    put_each("ids", junctions_, [&](Node node) { return graph.id_of(node); });
    out_ << "names" << YAML::BeginMap;
    for (const Node node : junctions_)
      out_ << graph.id_of(node) << YAML::DoubleQuoted << graph.name_of(node);
    out_ << YAML::EndMap;
    put_arcs(diagram_arcs(graph));
    out_ << "unit" << graph.unit();
  }

  void put_arcs(std::vector<Arc> arcs) {
    std::erase_if(arcs, [&](const Arc& arc) { return are_one_place(*map_, arc.tail, arc.head); });
    put_nodes("tails", arcs, &Arc::tail);
    put_nodes("heads", arcs, &Arc::head);
    put_each("weights", arcs, [](const Arc& arc) { return arc.weight; });
  }

  // A link is a road between two junctions, in either direction. The links are sorted by their
  // ends, and the bends of each lead from its lower end to its higher.
  void put_roads(const Graph& graph) {
    std::vector<std::array<Node, 2>> links;
    for_all_arcs(graph, [&](Node tail, Node head, Cost) {
      if (graph.id_of(tail) != graph.id_of(head)) {
        links.push_back(
            {graph.as_source(std::min(tail, head)), graph.as_source(std::max(tail, head))});
      }
    });
    std::ranges::sort(links);
    links.erase(std::ranges::unique(links).begin(), links.end());
    const NodeArray<Cost> reach = estimated_reach(graph);
    put_each("reach", junctions_, [&](Node node) {
      return static_cast<float>(*std::max_element(&reach[node], &reach[graph.as_target(node)] + 1));
    });
    put_nodes("tails", links, [](const auto& link) { return link[0]; });
    put_nodes("heads", links, [](const auto& link) { return link[1]; });
    if (!graph.shapes().roads.empty()) put_bends(graph, links);
  }

  void put_bends(const Graph& graph, const std::vector<std::array<Node, 2>>& links) {
    std::vector<Point> bends;
    std::vector<std::int32_t> ends;
    for (const auto& [lower, higher] : links) {
      const std::vector<Point> onward =
          graph.shapes().between(graph.id_of(lower), graph.id_of(higher));
      bends.insert(bends.end(), onward.begin(), onward.end());
      if (onward.empty()) {
        std::ranges::reverse_copy(graph.shapes().between(graph.id_of(higher), graph.id_of(lower)),
                                  std::back_inserter(bends));
      }
      ends.push_back(static_cast<std::int32_t>(bends.size()));
    }
    put_points("bend_", bends, graph);
    put_array("bend_ends", ends);
  }

  void put_search(std::string_view key, const RecordedSearch& search) {
    const auto is_backward = [](const auto& step) {
      return static_cast<std::int8_t>(step.direction);
    };
    out_ << std::string(key) << YAML::BeginMap;
    put_nodes("expanded", search.expansions, &Expansion::node);
    put_each("expanded_backward", search.expansions, is_backward);
    const bool is_labelled = search.generations.size() <= most_labelled_steps;
    const std::vector<Generation> opened = is_labelled || motion_ == Motion::animated
                                               ? search.generations
                                               : open_in_the_end(search, node_count(*map_));
    put_nodes("opened", opened, &Generation::node);
    put_each("opened_backward", opened, is_backward);
    put_each("opened_at", opened,
             [](const Generation& step) { return static_cast<std::int32_t>(step.time); });
    if (is_labelled) {
      put_nodes("parents", opened, &Generation::parent);
      put_each("keys", opened, [&](const Generation& step) { return in_units(step.priority.key); });
      put_each("g", opened, [&](const Generation& step) { return in_units(step.g); });
      put_each("h", opened, [&](const Generation& step) { return in_units(step.h); });
    }
    put_nodes("path_nodes", search.paths.nodes);
    put_array("path_ends", search.paths.ends);
    put_each("path_costs", search.paths.costs, [&](Cost cost) { return in_units(cost); });
    out_ << YAML::EndMap;
  }

  void put_panel(const Recording& panel) {
    out_ << YAML::BeginMap << "label" << YAML::DoubleQuoted << panel.label;
    out_ << "status" << std::string(name_of(panel.verdict.status));
    if (panel.expansions) out_ << "expansions" << *panel.expansions;
    put_search("first", panel.first);
    if (const Scene& scene = panel.scene; scene.number > 0) {
      put_search("replan", panel.replan);
      out_ << "scene" << YAML::BeginMap << "number" << scene.number;
      for (const auto& [name, nodes] : scene.nodes) put_nodes(name, nodes);
      put_arcs(scene.arcs);
      out_ << YAML::EndMap;
    }
    out_ << YAML::EndMap;
  }

  const AnyMap* map_;
  Motion motion_;
  std::ostream* arrays_;
  YAML::Emitter out_;
  /// A picture shows the copies of a junction as one. These are a graph's first copies, and each
  /// node's index among them.
  std::vector<Node> junctions_;
  std::vector<NodeId> junction_of_;
};

}  // namespace

void write_picture(const Picture& picture, Motion motion, const std::filesystem::path& stem) {
  std::filesystem::create_directories(stem.parent_path());
  std::string text;
  write_whole(std::filesystem::path(stem) += ".bin", [&](std::ostream& arrays) {
    text = PictureWriter(picture.map, motion, arrays).text_of(picture);
  });
  write_text(std::filesystem::path(stem) += ".yaml", text);
}

}  // namespace waymark
