#pragma once

#include <cstddef>
#include <vector>

#include "algorithms/k_paths/patch_memory.hpp"
#include "algorithms/k_paths/patched_tree.hpp"
#include "algorithms/maps/map_view.hpp"
#include "algorithms/maps/scratch_array.hpp"
#include "algorithms/queues/heap.hpp"
#include "algorithms/search/indexed_path.hpp"

namespace waymark {

/// Patches a tree of paths to the target so that they avoid a prefix, which is the start of a path
/// from the source. A node is called clean if its path in the tree avoids the prefix, and is tight
/// all the way, so that its distance is exact.
template <class Map>
class TreeRepair {
 public:
  using Patch = typename PatchedTree<Map>::Patch;

  TreeRepair(const Map& map, const TargetTree<Map>& base, PatchedTree<Map>& tree,
             const IndexedPath& prefix)
      : map_(map),
        reversed_(map.reversed()),
        base_(&base),
        tree_(&tree),
        prefix_(&prefix),
        memory_(map.node_count()),
        cleanness_(map.node_count()),
        is_flooded_(map.node_count()),
        forward_({map, *this}, Heap()) {}
  TreeRepair(const TreeRepair&) = delete;
  TreeRepair& operator=(const TreeRepair&) = delete;
  ~TreeRepair() = default;

  /// Whether a path may have been pruned because it costs too much.
  bool has_pruned = false;
  Counters work;

  /// Forgets which nodes are clean. It must be called whenever the prefix or the tree has changed.
  void forget_clean_nodes(Node target) {
    target_ = target;
    cleanness_.clear();
    cleanness_.insert(target, true);
  }

  // Follows the tree from `node`, and caches the result for every node on the way. Those nodes
  // count as unclean until the walk ends, so that it stops if it runs into a cycle.
  bool is_clean(Node node) {
    for (walked_.clear(); !cleanness_.contains(node); node = tree_->next(node)) {
      cleanness_.insert(node, false);
      if (prefix_->contains(node) || !tree_->is_tight(node)) return false;
      walked_.push_back(node);
    }
    if (!cleanness_[node]) return false;
    for (const Node each : walked_) cleanness_[each] = true;
    return true;
  }

  void forget_patches() {
    tree_->forget_patches();
    memory_.clear();
    has_pruned = false;
  }

  /// Switches the tree to a patch under which `start` is clean, or is farther from the target than
  /// before, and returns that patch. `allowance` is the most that a path from `start` may cost.
  Patch repair(Node start, Cost allowance) {
    if (const auto earlier = memory_.recall(start, tree_->distance(start), *prefix_)) {
      tree_->use(*earlier);
      return *earlier;
    }
    const bool may_reach_target = find_unclean_region(start, allowance);
    work += forward_.counters();
    if (!may_reach_target) {
      tree_->use(PatchedTree<Map>::unpatched);
      region_.assign(1, start);
    }
    const Patch beneath = tree_->top();
    tree_->add_patch(region_);
    if (may_reach_target) reroute_region();
    memory_.add(start, tree_->distance(start), beneath,
                may_reach_target ? met_by_search_ : met_by_flood_);
    return tree_->top();
  }

  /// The callback of the forward search's `MapView`: hides the prefix, and nodes that have no path.
  Cost weight(Node /*tail*/, Node head, Cost own) {
    if (!prefix_->contains(head)) return may_have_path(head) ? own : infinite_cost;
    met_by_search_.push_back(head);
    return infinite_cost;
  }

  /// Whether a node has a finite distance. If the node only lies beyond the part of the target tree
  /// that has been grown, this also sets `has_pruned`.
  bool may_have_path(Node node) {
    if (tree_->distance(node) != infinite_cost) return true;
    has_pruned |= base_->distance(node) == infinite_cost && !base_->is_whole();
    return false;
  }

 private:
  // Runs A* from `start`, and collects in `region_` the unclean nodes that it expands. Returns
  // false if the prefix separates `start` from the target. A backward flood fill from the target,
  // which takes one step for each expansion, detects that before the search fills the whole map.
  bool find_unclean_region(Node start, Cost allowance) {
    const auto by_f = [this](Node node, Cost g) { return Priority{g + tree_->distance(node)}; };
    const bool had_pruned = has_pruned;
    region_.clear();
    met_by_search_.clear();
    met_by_flood_.clear();
    is_flooded_.clear();
    flood_.assign(1, target_);
    bool may_reach_target = false;
    for (forward_.start(start, by_f); forward_.has_open() && forward_.best_key() <= allowance;) {
      if (is_clean(forward_.best())) {
        may_reach_target = true;
        forward_.drop_best();
        continue;
      }
      if (!may_reach_target && region_.size() == flood_.size()) {
        has_pruned = had_pruned;
        return false;
      }
      may_reach_target = may_reach_target || flood_meets_search(flood_[region_.size()]);
      region_.push_back(forward_.best());
      forward_.expand_best(by_f);
    }
    return true;
  }

  bool flood_meets_search(Node head) {
    ++work.expansions;
    bool meets = false;
    reversed_.for_each_arc(head, [&](Node tail, Cost) {
      if (prefix_->contains(tail)) met_by_flood_.push_back(tail);
      if (prefix_->contains(tail) || is_flooded_.contains(tail)) return;
      is_flooded_.insert(tail, true);
      flood_.push_back(tail);
      meets |= forward_.is_reached(tail);
    });
    return meets;
  }

  // Gives the nodes of the region new paths, by a backward Dijkstra search from the region's
  // boundary.
  void reroute_region() {
    const auto offer = [this](Node node, Node next, Cost weight) {
      const Cost distance = weight + tree_->distance(next);
      if (distance >= tree_->distance(node) || distance > map_.weights().path_bound) return;
      tree_->reroute(node, next, weight);
      reroute_queue_.push({.key = distance}, node);
      ++work.generated;
    };
    const auto is_in_region = [this](Node node) {
      return forward_.closed_g(node) != infinite_cost && !cleanness_[node];
    };
    for (const Node node : region_) {
      map_.for_each_arc(node, [&](Node next, Cost weight) {
        if (!prefix_->contains(next) && !is_in_region(next)) offer(node, next, weight);
      });
    }
    while (!reroute_queue_.empty()) {
      const Cost key = reroute_queue_.best_key();
      const Node next = reroute_queue_.best_node();
      reroute_queue_.pop();
      if (key != tree_->distance(next)) continue;
      ++work.expansions;
      reversed_.for_each_arc(next, [&](Node node, Cost weight) {
        if (is_in_region(node)) offer(node, next, weight);
      });
    }
  }

  Map map_;
  Map reversed_;
  const TargetTree<Map>* base_;
  PatchedTree<Map>* tree_;
  const IndexedPath* prefix_;
  Node target_ = no_node;
  PatchMemory memory_;
  std::vector<Node> met_by_search_;
  std::vector<Node> met_by_flood_;
  ScratchArray<bool> cleanness_;
  std::vector<Node> walked_;
  ScratchArray<bool> is_flooded_;
  std::vector<Node> flood_;
  SearchTree<MapView<Map, TreeRepair>, Heap> forward_;
  std::vector<Node> region_;
  Heap reroute_queue_;
};

}  // namespace waymark
