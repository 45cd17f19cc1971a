#pragma once

#include "algorithms/heuristics/estimates.hpp"
#include "algorithms/maps/own_graph.hpp"
#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {

/// Finds shortest paths on a program's own graph, which must outlive it.
template <OwnGraph Own>
class PathFinder {
 public:
  explicit PathFinder(const Own& graph, Cost greatest_weight = Cost{1} << 32)
      : PathFinder(OwnMap<Own>(graph, greatest_weight)) {}
  explicit PathFinder(const Own&& graph, Cost greatest_weight = 0) = delete;

  /// Finds a shortest path by Dijkstra's algorithm.
  Answer find(Query query) { return find(query, NoEstimate::towards(query.target)); }

  /// Finds a path by A*, where `h(node)` estimates the cost to the target. The path is a shortest
  /// one if h is admissible; h need not be consistent.
  template <std::invocable<Node> H>
  [[gnu::flatten]] Answer find(Query query, H h) {
    tree_.map().require_node(query.source);
    tree_.map().require_node(query.target);
    const auto by_f = by_g_plus([&](Node node) { return as_estimate(h(node)); });
    tree_.start(query.source, by_f);
    while (tree_.has_open() && tree_.best() != query.target) tree_.expand_best(by_f);
    Answer answer;
    tree_.report(query.target, answer);
    return answer;
  }

 private:
  explicit PathFinder(const OwnMap<Own>& map)
      : tree_(map, BucketHeaps(map.weights(), map.node_count())) {}

  SearchTree<OwnMap<Own>, BucketHeaps, Reopen::yes> tree_;
};

}  // namespace waymark
