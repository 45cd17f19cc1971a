#pragma once

#include <span>
#include <vector>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {

/// Shortest paths to a query's target, found by A* from there, and only as far as they are needed.
template <class Map>
class TargetTree {
 public:
  /// The setup's heuristic must be consistent.
  TargetTree(const Setup& setup, const Map& map);

  /// Grows until it holds the source. Returns its distance, or `infinite_cost`.
  Cost start(Query query);

  /// Grows until it holds every node of every path from the source that costs at most `radius`.
  void grow_to(Cost radius);

  /// Whether no other node has a path to the target.
  [[nodiscard]] bool is_whole() const { return tree_.open_count() == 0; }

  /// `infinite_cost` for a node that it does not hold.
  [[nodiscard]] Cost distance(Node node) const { return tree_.closed_g(node); }
  [[nodiscard]] Node next(Node node) const { return tree_.parent(node); }

  /// All that it holds, each after its `next`.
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
