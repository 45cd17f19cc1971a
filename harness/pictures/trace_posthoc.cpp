#include <fmt/ostream.h>

#include <array>
#include <cmath>
#include <unordered_map>

#include "harness/pictures/traces.hpp"
#include "harness/system/yaml_text.hpp"

namespace waymark {
namespace {

constexpr std::string_view grid_views = R"(views:
  main:
    - {$: rect, x: "${{ $.x }}", y: "${{ $.y }}", width: 1, height: 1, fill: "${{ color[$.type] }}"}
pivot: {x: "${{ $.x + 0.5 }}", y: "${{ $.y + 0.5 }}", scale: 1}
)";

// Coordinates are in units of the mean arc length, so that these sizes suit any graph.
constexpr std::string_view graph_views = R"(views:
  main:
    - {$: circle, x: "${{ $.x }}", y: "${{ $.y }}", radius: 0.12, fill: "${{ color[$.type] }}"}
    - $: path
      $if: "${{ !!parent }}"
      points: [{x: "${{ parent.x }}", y: "${{ parent.y }}"}, {x: "${{ $.x }}", y: "${{ $.y }}"}]
      lineWidth: 0.08
      fill: "${{ color[$.type] }}"
pivot: {x: "${{ $.x }}", y: "${{ $.y }}", scale: 1}
)";

double mean_arc_length(const Graph& graph) {
  double sum = 0;
  for_all_arcs(graph, [&](Node tail, Node head, Cost) {
    const auto& points = graph.points();
    sum += std::hypot(points[tail].x - points[head].x, points[tail].y - points[head].y);
  });
  return sum > 0 ? sum / static_cast<double>(graph.arc_count()) : 1;
}

class PosthocEvents {
 public:
  PosthocEvents(std::ostream& out, const Picture& picture) : out_(&out), picture_(&picture) {
    out << "version: 1.4.0\n";
    std::visit([&](const auto& map) { put_views(map); }, picture.map);
    out << "events:\n";
  }

  void put(std::string_view type, Direction direction, Node node, Node parent,
           std::string_view costs = "") const {
    fmt::print(*out_, "  - {{type: {}, id: {}, pId: {}{}{}}}\n", type, id_in(direction, node),
               id_in(direction, parent),
               std::visit([&](const auto& map) { return place(map, node); }, picture_->map), costs);
  }

 private:
  void put_views(const Grid& /*grid*/) const { *out_ << grid_views; }
  void put_views(const Graph& graph) {
    if (!graph.has_points()) return;
    *out_ << graph_views;
    length_ = mean_arc_length(graph);
  }

  // The viewer takes an id of 0 for none, so ids are text. The backward tree has ids of its own,
  // and so has each copy of a junction.
  [[nodiscard]] std::string id_in(Direction direction, Node node) const {
    if (node == no_node) return "null";
    const AnyMap& map = picture_->map;
    const std::size_t copy =
        index_of(node) < node_count(map) ? index_of(node) - index_of(as_source(map, node)) : 0;
    return json_string(fmt::format("{}{}{}", direction == Direction::backward ? "b " : "",
                                   name_of(map, node),
                                   copy == 0 ? "" : fmt::format(" (copy {})", copy)));
  }

  static std::string place(const Grid& grid, Node node) {
    return fmt::format(", x: {}, y: {}", grid.cell_of(node).x, grid.cell_of(node).y);
  }

  // The viewer's y runs down the screen.
  [[nodiscard]] std::string place(const Graph& graph, Node node) const {
    const auto& points = graph.points();
    if (index_of(node) >= points.size()) return "";
    const Point origin = points[picture_->query.source];
    return fmt::format(", x: {:.3f}, y: {:.3f}", (points[node].x - origin.x) / length_,
                       (origin.y - points[node].y) / length_);
  }

  std::ostream* out_;
  const Picture* picture_;
  double length_ = 1;
};

}  // namespace

void write_posthoc(std::ostream& out, const Picture& picture, const Recording& recording) {
  const RecordedSearch& search = recording.first;
  const PosthocEvents events(out, picture);
  events.put("source", Direction::forward, picture.query.source, no_node);
  events.put("destination", Direction::forward, picture.query.target, no_node);

  std::array<std::unordered_map<Node, Generation>, 2> latest;
  const auto put = [&](std::string_view type, const Generation& step) {
    events.put(type, step.direction, step.node, step.parent,
               fmt::format(", g: {}, f: {}{}", cost_text(picture.map, step.g),
                           cost_text(picture.map, step.priority.key),
                           step.h < 0 ? "" : ", h: " + cost_text(picture.map, step.h)));
  };
  // An incremental planner reports only its expansions.
  const auto put_expansion = [&](std::string_view type, const Expansion& step) {
    const auto& known = latest[static_cast<std::size_t>(step.direction)];
    if (const auto found = known.find(step.node); found != known.end()) {
      put(type, found->second);
    } else {
      events.put(type, step.direction, step.node, no_node,
                 ", g: " + cost_text(picture.map, step.g));
    }
  };
  replay(
      search,
      [&](const Generation& step) {
        const bool is_new = latest[static_cast<std::size_t>(step.direction)]
                                .insert_or_assign(step.node, step)
                                .second;
        put(is_new ? "generating" : "updating", step);
      },
      [&](const Expansion& step) { put_expansion("expanding", step); },
      [&](std::size_t time) {
        if (time > 0) put_expansion("closing", search.expansions[time - 1]);
      });
  if (search.paths.size() == 0) return;
  // The viewer has a colour for "end", and fails on a type for which it has none.
  for (Node parent = no_node; const Node node : search.paths[0]) {
    events.put("end", Direction::forward, node, std::exchange(parent, node));
  }
}

}  // namespace waymark
