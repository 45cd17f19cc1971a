#include "algorithms/maps/graph.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

// Reverses every arc, and groups the result by tail with a stable counting sort.
std::vector<Arc> transposed(const std::vector<Arc>& arcs, std::size_t node_count) {
  std::vector<std::uint32_t> next(node_count + 1);
  for (const Arc& arc : arcs) ++next[index_of(arc.head) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Arc> result(arcs.size());
  for (const Arc& arc : arcs) {
    result[next[index_of(arc.head)]++] = {.tail = arc.head, .head = arc.tail, .weight = arc.weight};
  }
  return result;
}

void drop_loops_and_parallel_arcs(std::vector<Arc>& sorted) {
  std::size_t kept = 0;
  for (const Arc arc : sorted) {
    if (arc.tail == arc.head) continue;
    if (kept > 0 && sorted[kept - 1].tail == arc.tail && sorted[kept - 1].head == arc.head) {
      sorted[kept - 1].weight = std::min(sorted[kept - 1].weight, arc.weight);
    } else {
      sorted[kept++] = arc;
    }
  }
  sorted.resize(kept);
}

// Bounds the cost of a loopless path, which leaves each node at most once, and at worst by its most
// expensive arc.
Cost path_bound(const std::vector<Arc>& sorted) {
  Cost bound = 0;
  for (auto arc = sorted.begin(); arc != sorted.end();) {
    Cost heaviest = 0;
    for (const Node tail = arc->tail; arc != sorted.end() && arc->tail == tail; ++arc) {
      heaviest = std::max(heaviest, arc->weight);
    }
    if (heaviest > max_path_cost - bound) {
      throw std::invalid_argument("the weights are too large: a path could cost more than 10^18");
    }
    bound += heaviest;
  }
  return bound;
}

WeightProfile profile_of(const std::vector<Arc>& sorted) {
  if (sorted.empty()) return {};
  std::vector<Cost> weights(sorted.size());
  std::ranges::transform(sorted, weights.begin(), &Arc::weight);
  const auto middle = weights.begin() + (std::ssize(weights) / 2);
  std::ranges::nth_element(weights, middle);
  const auto [least, greatest] = std::ranges::minmax(weights);
  return {.least = least,
          .median = *middle,
          .greatest = greatest,
          .path_bound = path_bound(sorted),
          .zero_arcs = std::ranges::count(weights, 0)};
}

void validate(const GraphParts& parts) {
  const auto is_valid = [&](const Arc& arc) {
    return arc.weight >= 0 && index_of(std::max(arc.tail, arc.head)) < parts.node_count;
  };
  if (!std::ranges::all_of(parts.arcs, is_valid)) {
    throw std::invalid_argument("an arc must join two of the graph's nodes, and cost 0 or more");
  }
  for (const std::size_t size : {parts.points.size(), parts.ids.size()}) {
    if (size != 0 && size != parts.node_count) {
      throw std::invalid_argument("points and ids must be given for all nodes or for none");
    }
  }
}

}  // namespace

Graph::Graph(GraphParts parts) {
  validate(parts);
  std::vector<Arc> arcs = std::exchange(parts.arcs, {});
  const std::vector<Point> points = std::exchange(parts.points, {});
  build(std::move(arcs), points, std::make_shared<const GraphParts>(std::move(parts)));
}

Graph Graph::with_arcs(std::vector<Arc> arcs) const {
  Graph other = *this;
  other.build(std::move(arcs), std::span(points().data(), points().size()), storage_->description);
  return other;
}

void Graph::build(std::vector<Arc> arcs, std::span<const Point> points,
                  std::shared_ptr<const GraphParts> description) {
  const std::size_t count = description->node_count;
  arcs = transposed(arcs, count);
  arcs = transposed(arcs, count);
  drop_loops_and_parallel_arcs(arcs);

  NodeArray<Point> own_points(points.size());
  for (std::size_t index = 0; index < points.size(); ++index) {
    own_points[node_at(index)] = points[index];
  }
  storage_ = std::make_shared<Storage>(Storage{.node_count = count,
                                               .arc_count = arcs.size(),
                                               .weights = profile_of(arcs),
                                               .outgoing = {count, arcs},
                                               .incoming = {count, transposed(arcs, count)},
                                               .points = std::move(own_points),
                                               .description = std::move(description)});
  arcs_ = &storage_->outgoing;
}

NodeId Graph::id_of(Node node) const {
  const auto& ids = storage_->description->ids;
  return ids.empty() ? static_cast<NodeId>(node) + 1 : ids[index_of(node)];
}

std::string Graph::name_of(Node node) const {
  const auto& names = storage_->description->names;
  return names.empty() ? std::to_string(id_of(node))
                       : names[static_cast<std::size_t>(id_of(node) - 1)];
}

std::optional<NodeId> Graph::id_named(std::string_view name) const {
  const auto& names = storage_->description->names;
  if (names.empty()) return to_integer(name);
  const auto found = std::ranges::lower_bound(names, name, std::less<>());
  if (found == names.end() || *found != name) return std::nullopt;
  return (found - names.begin()) + 1;
}

Node Graph::as_source(Node node) const {
  std::size_t first = index_of(node);
  while (first > 0 && id_of(node_at(first - 1)) == id_of(node)) --first;
  return node_at(first);
}

Node Graph::as_target(Node node) const {
  std::size_t last = index_of(node);
  while (last + 1 < node_count() && id_of(node_at(last + 1)) == id_of(node)) ++last;
  return node_at(last);
}

std::optional<Node> Graph::node_with_id(NodeId id) const {
  const auto& ids = storage_->description->ids;
  if (ids.empty()) {
    if (id < 1 || std::cmp_greater(id, node_count())) return std::nullopt;
    return static_cast<Node>(id - 1);
  }
  const auto found = std::ranges::lower_bound(ids, id);
  if (found == ids.end() || *found != id) return std::nullopt;
  return static_cast<Node>(found - ids.begin());
}

void Graph::for_each_block(const OnBytes& on_bytes) const {
  constexpr std::size_t arcs_in_a_block = 2048;
  std::vector<Arc> block;
  for (std::size_t index = 0; index < node_count(); ++index) {
    const Node tail = node_at(index);
    for_each_arc(tail, [&](Node head, Cost weight) { block.push_back({tail, head, weight}); });
    if (block.size() < arcs_in_a_block) continue;
    on_bytes(std::as_bytes(std::span(block)));
    block.clear();
  }
  on_bytes(std::as_bytes(std::span(block)));
  const std::array counts{arc_count(), points().size()};
  on_bytes(std::as_bytes(std::span(points().data(), points().size())));
  on_bytes(std::as_bytes(std::span(counts)));
}

Graph Graph::reversed() const {
  Graph view = *this;
  view.arcs_ = arcs_ == &storage_->outgoing ? &storage_->incoming : &storage_->outgoing;
  return view;
}

}  // namespace waymark
