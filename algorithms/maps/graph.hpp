#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/maps/adjacency.hpp"
#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/map_concepts.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// The most arcs that a graph may have.
inline constexpr std::int64_t max_arcs = 1'000'000'000;

/// A place in a plane whose two axes have the same scale.
struct Point {
  double x;
  double y;

  bool operator==(const Point&) const = default;
};

/// The metres in a degree of longitude and in one of latitude, on a map of the Earth.
struct Projection {
  double per_longitude;
  double per_latitude;
};

/// What a graph is built from.
struct GraphParts {
  std::size_t node_count = 0;
  std::vector<Arc> arcs{};
  /// The coordinates of each node, or empty if the graph has none.
  std::vector<Point> points{};
  /// The id of each node, in ascending order. If this is empty, the nodes are numbered from 1.
  std::vector<NodeId> ids{};
  /// The weight that reads as 1 in results.
  Cost unit = 1;
  /// The projection that made the points, if they were given as longitudes and latitudes.
  std::optional<Projection> projection{};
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
  [[nodiscard]] Cost unit() const { return storage_->unit; }
  [[nodiscard]] const WeightProfile& weights() const { return storage_->weights; }
  [[nodiscard]] bool has_node(Node node) const { return index_of(node) < node_count(); }
  [[nodiscard]] static bool is_passable(Node /*node*/) { return true; }

  [[nodiscard]] NodeId id_of(Node node) const;
  [[nodiscard]] std::optional<Node> node_with_id(NodeId id) const;

  [[nodiscard]] bool has_points() const { return storage_->points.size() != 0; }
  [[nodiscard]] const NodeArray<Point>& points() const { return storage_->points; }
  [[nodiscard]] const std::optional<Projection>& projection() const { return storage_->projection; }

  /// `name_of` writes a node as "7" for a list, and `describe` as "node 7" for a sentence.
  [[nodiscard]] std::string name_of(Node node) const { return std::to_string(id_of(node)); }
  [[nodiscard]] std::string describe(Node node) const { return "node " + name_of(node); }

  /// Passes everything that a search can see of the graph to `on_bytes`, so that it can be hashed.
  void for_each_block(const OnBytes& on_bytes) const;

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
    std::vector<NodeId> ids;
    Cost unit;
    std::optional<Projection> projection;
  };

  std::shared_ptr<const Storage> storage_;
  const Adjacency* arcs_ = nullptr;
  bool prefetches_points_ = false;
};

}  // namespace waymark
