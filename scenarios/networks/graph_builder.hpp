#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/networks/coordinates.hpp"
#include "scenarios/networks/node_index.hpp"
#include "scenarios/networks/weights.hpp"

namespace waymark {

/// Collects a graph whose nodes a file calls by any ids, and whose weights may have decimals. Its
/// methods throw `std::invalid_argument` on bad input.
///
/// The nodes that it hands out are numbered in the order of their first mention. `finish` sorts
/// them by id, so that the order of a file's rows changes no result.
class GraphBuilder {
 public:
  /// Ids from 0 up to `dense_ids` are looked up in an array, which is quicker than hashing them.
  explicit GraphBuilder(std::size_t dense_ids = 0) : dense_ids_(dense_ids) {}

  /// These return the node with that id, and add it if it is new.
  Node node(std::string_view name);
  Node node(NodeId id);

  /// Does the same for the two ends of an edge. It is quicker, because their cache misses overlap.
  std::array<Node, 2> nodes(std::string_view from, std::string_view to);

  [[nodiscard]] std::size_t node_count() const { return parts_.ids.size(); }
  [[nodiscard]] std::size_t arc_count() const { return parts_.arcs.size(); }

  /// Whether every id is a number from `least` to `greatest`.
  [[nodiscard]] bool has_ids_within(NodeId least, NodeId greatest) const;

  /// `line` is the road's course with both its ends, in either direction, if the file gives one.
  void add_arc(Node tail, Node head, Weight weight, std::span<const Point> line = {});

  /// If any node has a point, all must. A node may be given twice only at the same point.
  void set_point(Node node, Point point);
  void require_all_points();

  GraphParts finish(CoordinateSystem system) &&;

 private:
  struct Line {
    std::size_t arc;
    std::size_t first;
    std::size_t end;
  };

  /// An id that has been parsed, and whose place in its index is being loaded.
  struct Lookup {
    std::string_view name;
    std::optional<NodeId> number;
    std::uint64_t hash;
  };

  [[nodiscard]] Lookup start_lookup(std::string_view name) const;
  Node finish_lookup(const Lookup& lookup);
  Node add_node(NodeId id);
  [[nodiscard]] std::string name_of(Node node) const;
  void number_by_name();
  void sort_by_id();
  void make_shapes();

  /// Until `finish`, a node with a name has 0 among the `ids`.
  GraphParts parts_;
  std::size_t dense_ids_;
  std::vector<Node> by_dense_id_;
  NodeIndex by_id_;
  NodeIndex by_name_;
  /// The nodes' names, up to the last node that has one. That of a numbered node is empty.
  HugeVector<std::string> names_;
  std::vector<bool> has_point_;
  std::vector<DecimalWeight> decimals_;
  std::vector<Line> lines_;
  std::vector<Point> line_points_;
};

}  // namespace waymark
