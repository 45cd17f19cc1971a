#include "scenarios/networks/graph_builder.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/networks/node_names.hpp"

namespace waymark {
namespace {

double apart(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

}  // namespace

Node GraphBuilder::add_node(NodeId id) {
  if (std::cmp_equal(node_count(), max_nodes))
    reject("a graph may have at most {} nodes", max_nodes);
  parts_.ids.push_back(id);
  return node_at(node_count() - 1);
}

Node GraphBuilder::node(NodeId id) {
  const auto index = static_cast<std::size_t>(id);
  if (index >= dense_ids_)
    return by_id_.find_or_add(index, [](Node) { return true; }, [&] { return add_node(id); });
  if (index >= by_dense_id_.size()) by_dense_id_.resize(index + 1, no_node);
  if (by_dense_id_[index] == no_node) by_dense_id_[index] = add_node(id);
  return by_dense_id_[index];
}

Node GraphBuilder::node(std::string_view name) { return finish_lookup(start_lookup(name)); }

std::array<Node, 2> GraphBuilder::nodes(std::string_view from, std::string_view to) {
  const Lookup first = start_lookup(from);
  const Lookup second = start_lookup(to);
  return {finish_lookup(first), finish_lookup(second)};
}

GraphBuilder::Lookup GraphBuilder::start_lookup(std::string_view name) const {
  const std::optional<NodeId> number = number_in_id(name);
  const std::uint64_t hash =
      number ? static_cast<std::uint64_t>(*number) : std::hash<std::string_view>()(name);
  (number ? by_id_ : by_name_).prefetch(hash);
  return {name, number, hash};
}

Node GraphBuilder::finish_lookup(const Lookup& lookup) {
  if (lookup.number) return node(*lookup.number);
  const auto add_named = [&] {
    require_sound_id(lookup.name);
    names_.resize(node_count());
    names_.emplace_back(lookup.name);
    return add_node(0);
  };
  return by_name_.find_or_add(
      lookup.hash, [&](Node known) { return names_[index_of(known)] == lookup.name; }, add_named);
}

bool GraphBuilder::has_ids_within(NodeId least, NodeId greatest) const {
  return names_.empty() &&
         std::ranges::all_of(parts_.ids, [&](NodeId id) { return id >= least && id <= greatest; });
}

std::string GraphBuilder::name_of(Node node) const {
  const std::size_t index = index_of(node);
  return index < names_.size() && !names_[index].empty() ? quote(names_[index])
                                                         : std::to_string(parts_.ids[index]);
}

void GraphBuilder::add_arc(Node tail, Node head, Weight weight, std::span<const Point> line) {
  if (std::cmp_equal(arc_count(), max_arcs) || std::ssize(line_points_) > max_arcs)
    reject("a graph may have at most {} arcs, and as many points in their shapes", max_arcs);
  if (line.size() > 2) {
    lines_.push_back({arc_count(), line_points_.size(), line_points_.size() + line.size()});
    line_points_.insert(line_points_.end(), line.begin(), line.end());
  }
  const Cost* whole = std::get_if<Cost>(&weight);
  if (whole == nullptr) decimals_.push_back({arc_count(), std::get<double>(weight)});
  parts_.arcs.push_back({.tail = tail, .head = head, .weight = whole == nullptr ? 0 : *whole});
}

void GraphBuilder::set_point(Node node, Point point) {
  parts_.points.resize(node_count());
  has_point_.resize(node_count());
  if (has_point_[index_of(node)] && parts_.points[index_of(node)] != point)
    reject("node {} is given twice", name_of(node));
  has_point_[index_of(node)] = true;
  parts_.points[index_of(node)] = point;
}

void GraphBuilder::require_all_points() {
  if (!has_point_.empty()) has_point_.resize(node_count());
  for (std::size_t index = 0; index < has_point_.size(); ++index) {
    if (!has_point_[index]) reject("node {} has no coordinates", name_of(node_at(index)));
  }
}

// If any id is text, all are, and each node's number is the place of its text in sorted order.
void GraphBuilder::number_by_name() {
  const auto is_number_or_gap = [](const std::string& name) {
    return name.empty() || stands_for_no_id(name);
  };
  const bool has_numbers = names_.size() < node_count() || std::ranges::count(names_, "") > 0;
  if (has_numbers && std::ranges::all_of(names_, is_number_or_gap)) {
    reject(
        "the ids are numbers, except for {}; remove the rows that lack an id, and put a space "
        "after the '#' of a comment",
        quote(names_.back()));
  }
  std::vector<std::pair<std::string, Node>> names(node_count());
  names_.resize(node_count());
  for (std::size_t index = 0; std::string & name : std::exchange(names_, {})) {
    names[index] = {name.empty() ? std::to_string(parts_.ids[index]) : std::move(name),
                    node_at(index)};
    ++index;
  }
  std::ranges::sort(names);
  for (auto& [name, node] : names) {
    parts_.names.push_back(std::move(name));
    parts_.ids[index_of(node)] = std::ssize(parts_.names);
  }
}

void GraphBuilder::sort_by_id() {
  std::vector<std::pair<NodeId, Node>> order(node_count());
  for (std::size_t index = 0; index < order.size(); ++index)
    order[index] = {parts_.ids[index], node_at(index)};
  std::ranges::sort(order);
  std::vector<Node> sorted_node(node_count());
  const std::vector<Point> points = parts_.points;
  for (std::size_t index = 0; const auto& [id, node] : order) {
    sorted_node[index_of(node)] = node_at(index);
    if (!points.empty()) parts_.points[index] = points[index_of(node)];
    parts_.ids[index++] = id;
  }
  for (Arc& arc : parts_.arcs) {
    arc.tail = sorted_node[index_of(arc.tail)];
    arc.head = sorted_node[index_of(arc.head)];
  }
}

// Of parallel arcs the graph keeps the cheapest, so only that one's line is taken.
void GraphBuilder::make_shapes() {
  const auto key = [&](std::size_t index) {
    const Arc& arc = parts_.arcs[index];
    return std::tuple(arc.tail, arc.head, arc.weight, index);
  };
  std::vector<std::size_t> order(arc_count());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, key);
  for (std::pair before(no_node, no_node); const std::size_t index : order) {
    const Arc& arc = parts_.arcs[index];
    const auto line = std::ranges::lower_bound(lines_, index, {}, &Line::arc);
    if (std::exchange(before, {arc.tail, arc.head}) == std::pair(arc.tail, arc.head) ||
        line == lines_.end() || line->arc != index)
      continue;
    const Point from = parts_.points[index_of(arc.tail)];
    const Point to = parts_.points[index_of(arc.head)];
    const Point start = line_points_[line->first];
    const Point finish = line_points_[line->end - 1];
    const double forward = apart(from, start) + apart(to, finish);
    const double backward = apart(from, finish) + apart(to, start);
    // A line that does not join its nodes is in another coordinate system than they are.
    if (std::min(forward, backward) > apart(from, to)) continue;
    parts_.shapes.roads.push_back({.from = parts_.ids[index_of(arc.tail)],
                                   .to = parts_.ids[index_of(arc.head)],
                                   .first = static_cast<std::uint32_t>(line->first + 1),
                                   .end = static_cast<std::uint32_t>(line->end - 1),
                                   .is_reversed = backward < forward});
  }
  parts_.shapes.points = std::move(line_points_);
}

GraphParts GraphBuilder::finish(CoordinateSystem system) && {
  parts_.node_count = node_count();
  if (node_count() == 0) reject("the graph has no nodes");
  require_all_points();
  by_id_ = {};
  by_name_ = {};
  convert_to_fixed_point(parts_, std::exchange(decimals_, {}));
  if (!names_.empty()) number_by_name();
  sort_by_id();
  if (!lines_.empty() && !parts_.points.empty()) make_shapes();
  project(parts_, system);
  return std::move(parts_);
}

}  // namespace waymark
