#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/maps/adjacency.hpp"
#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/map_concepts.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"
#include "algorithms/maps/point.hpp"
#include "algorithms/maps/road_shapes.hpp"

namespace waymark {

/// The most arcs that a graph may have.
inline constexpr std::int64_t max_arcs = 1'000'000'000;

/// What a graph is built from.
struct GraphParts {
  std::size_t node_count = 0;
  std::vector<Arc> arcs{};
  /// The coordinates of each node, or empty if the graph has none.
  std::vector<Point> points{};
  /// The id of each node, in ascending order. If this is empty, the nodes are numbered from 1.
  /// Nodes with the same id are copies of one junction, as `Graph::as_source` explains.
  std::vector<NodeId> ids{};
  /// The weight that reads as 1 in results.
  Cost unit = 1;
  /// The projection that made the points, if they were given as longitudes and latitudes.
  std::optional<Projection> projection{};
  /// If the file calls its nodes by text, these are the texts of the ids 1, 2 and so on, sorted.
  std::vector<std::string> names{};
  /// What that 1 is, such as "m", if it is known.
  std::string unit_name{};
  RoadShapes shapes{};
};

/// A directed graph. Copies and `reversed()` share its storage, which only a `MapEditor` changes.
class Graph {
 public:
  static constexpr MapTraits traits{.name = "graph",
                                    .allows_zero_weights = true,
                                    .has_blocked_nodes = false,
                                    .has_rounded_weights = false};

  /// Drops loops, and keeps the cheapest of parallel arcs. Throws `std::invalid_argument` if a
  /// weight is negative or a path could cost more than `max_path_cost`.
  explicit Graph(GraphParts parts);

  [[nodiscard]] std::size_t node_count() const { return storage_->node_count; }
  [[nodiscard]] std::size_t arc_count() const { return storage_->arc_count; }
  [[nodiscard]] Cost unit() const { return storage_->description->unit; }
  [[nodiscard]] std::string_view unit_name() const { return storage_->description->unit_name; }
  [[nodiscard]] const WeightProfile& weights() const { return storage_->weights; }
  [[nodiscard]] bool has_node(Node node) const { return index_of(node) < node_count(); }
  [[nodiscard]] static bool is_passable(Node /*node*/) { return true; }

  [[nodiscard]] NodeId id_of(Node node) const;
  /// Returns the first of the nodes with that id, if there is any.
  [[nodiscard]] std::optional<Node> node_with_id(NodeId id) const;
  /// Returns the id that `name_of` writes as `name`. Unless ids are text, no node need have it.
  [[nodiscard]] std::optional<NodeId> id_named(std::string_view name) const;

  /// A junction at which some turn is forbidden has several nodes with one id, and zero-weight arcs
  /// between them for the turns that are allowed. These return the copy at which a route from that
  /// junction starts, and the one at which a route to it ends. Any other node is both itself.
  [[nodiscard]] Node as_source(Node node) const;
  [[nodiscard]] Node as_target(Node node) const;

  [[nodiscard]] bool has_points() const { return storage_->points.size() != 0; }
  [[nodiscard]] const NodeArray<Point>& points() const { return storage_->points; }
  [[nodiscard]] const std::optional<Projection>& projection() const {
    return storage_->description->projection;
  }
  [[nodiscard]] const RoadShapes& shapes() const { return storage_->description->shapes; }

  /// `name_of` writes a node as "7" for a list, and `describe` as "node 7" for a sentence.
  [[nodiscard]] std::string name_of(Node node) const;
  [[nodiscard]] std::string describe(Node node) const { return "node " + name_of(node); }

  /// Passes everything that a search can see of the graph to `on_bytes`, so that it can be hashed.
  void for_each_block(const OnBytes& on_bytes) const;

  /// Returns a graph with the same nodes and other arcs.
  [[nodiscard]] Graph with_arcs(std::vector<Arc> arcs) const;

  /// Returns a view of the graph with every arc reversed.
  [[nodiscard]] Graph reversed() const;

  /// Returns a view of the graph that also prefetches coordinates, for a search whose heuristic
  /// reads those of every node that it reaches.
  [[nodiscard]] Graph for_guided_search() const {
    Graph view = *this;
    view.prefetches_points_ = has_points();
    return view;
  }

  /// See `Adjacency::for_each_arc_if`.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    arcs_->for_each_arc_if(tail, wanted, visit);
  }

  /// Calls `visit(head, weight)` for each arc from `tail`, in the order of the heads.
  template <class Visit>
  void for_each_arc(Node tail, Visit visit) const {
    for_each_arc_if(tail, [tail](Node head, Cost) { return head != tail; }, visit);
  }

  /// Prefetches the arcs of `head`, which has just been opened and will wait in the queue for a
  /// while.
  void prefetch(Node /*tail*/, Node head, const auto&... /*values*/) const {
    arcs_->prefetch(head);
  }

  /// Prefetches for a `head` that may be expanded next, and so looks one step further: it loads the
  /// arcs, labels and points of the successors of `head`.
  void prefetch_far(Node /*tail*/, Node head, const auto& labels, const auto&... /*others*/) const {
    arcs_->prefetch_arcs_of_heads(head);
    prefetch_heads(head, labels);
  }

  /// Prefetches the `values` of a node's successors, and their points too in a guided search.
  template <class T>
  void prefetch_heads(Node tail, const NodeArray<T>& values) const {
    arcs_->prefetch_heads(tail, values);
    if (prefetches_points_) arcs_->prefetch_heads(tail, points());
  }

 private:
  friend class GraphEditor;

  struct Storage {
    std::size_t node_count;
    std::size_t arc_count;
    WeightProfile weights;
    Adjacency outgoing;
    Adjacency incoming;
    NodeArray<Point> points;
    /// These are the graph's parts without its arcs and points.
    std::shared_ptr<const GraphParts> description;
  };

  void build(std::vector<Arc> arcs, std::span<const Point> points,
             std::shared_ptr<const GraphParts> description);

  std::shared_ptr<const Storage> storage_;
  const Adjacency* arcs_ = nullptr;
  bool prefetches_points_ = false;
};

}  // namespace waymark
