#pragma once

#include <span>
#include <vector>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {

/// A tree of shortest paths to a query's target. A backward A* search grows it, only as far as it
/// is needed.
template <class Map>
class TargetTree {
 public:
  /// The setup's heuristic must be consistent.
  TargetTree(const Setup& setup, const Map& map);

  /// Starts a new tree, and grows it until it holds the source. Returns the source's distance, or
  /// `infinite_cost` if there is no path.
  Cost start(Query query);

  /// Grows the tree until it holds every node of every path from the source to the target that
  /// costs at most `radius`.
  void grow_to(Cost radius);

  /// Whether the tree holds every node that has a path to the target.
  [[nodiscard]] bool is_whole() const { return tree_.open_count() == 0; }

  /// Returns a node's distance to the target, or `infinite_cost` if the tree does not hold the
  /// node.
  [[nodiscard]] Cost distance(Node node) const { return tree_.closed_g(node); }
  [[nodiscard]] Node next(Node node) const { return tree_.parent(node); }

  /// Returns the nodes of the tree. Each comes after its `next`.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  [[nodiscard]] Counters counters() const { return tree_.counters(); }

  /// Appends a node, and its path to the target.
  void append_path(Node node, Path& path) const {
    path.push_back(node);
    tree_.append_ancestors(node, path);
  }

 private:
  Map map_;
  Heuristic heuristic_;
  SearchTree<Map, BucketRing> tree_;
  std::vector<Node> nodes_;
  Query query_{};
};

extern template class TargetTree<Graph>;
extern template class TargetTree<Grid>;

}  // namespace waymark
