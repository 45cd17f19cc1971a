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

/// Patches a tree so that its paths avoid a prefix. A node is clean if its path does so already.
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

  /// Whether a path may have been passed over because it costs too much.
  bool has_cut = false;
  Counters work;

  /// Must be called whenever the prefix or the tree has changed.
  void reconsider(Node target) {
    target_ = target;
    cleanness_.clear();
    cleanness_.insert(target, true);
  }

  // All nodes of a walk share its verdict. They count as unclean meanwhile, which ends a cycle.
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
    has_cut = false;
  }

  /// Puts a patch in use under which `start` is clean, or is farther from the target than before.
  /// `allowance` is the most that a path from there may cost.
  Patch mend(Node start, Cost allowance) {
    if (const auto earlier = memory_.recall(start, tree_->distance(start), *prefix_)) {
      tree_->use(*earlier);
      return *earlier;
    }
    const bool is_alive = find_unclean_region(start, allowance);
    work += forward_.counters();
    if (!is_alive) {
      tree_->use(PatchedTree<Map>::unpatched);
      region_.assign(1, start);
    }
    const Patch beneath = tree_->top();
    tree_->add_patch(region_);
    if (is_alive) reroute_region();
    memory_.add(start, tree_->distance(start), beneath, is_alive ? met_by_search_ : met_by_flood_);
    return tree_->top();
  }

  /// For the forward search.
  Cost weight(Node /*tail*/, Node head, Cost own) {
    if (!prefix_->contains(head)) return may_have_path(head) ? own : infinite_cost;
    met_by_search_.push_back(head);
    return infinite_cost;
  }

  bool may_have_path(Node node) {
    if (tree_->distance(node) != infinite_cost) return true;
    has_cut |= base_->distance(node) == infinite_cost && !base_->is_whole();
    return false;
  }

 private:
  // Returns false if the prefix cuts the target off. A flood from there finds that out, in step
  // with the search, which would otherwise fill the whole map.
  bool find_unclean_region(Node start, Cost allowance) {
    const auto by_f = [this](Node node, Cost g) { return Priority{g + tree_->distance(node)}; };
    const bool had_cut = has_cut;
    region_.clear();
    met_by_search_.clear();
    met_by_flood_.clear();
    is_flooded_.clear();
    flood_.assign(1, target_);
    bool is_alive = false;
    for (forward_.start(start, by_f); forward_.has_open() && forward_.best_key() <= allowance;) {
      if (is_clean(forward_.best())) {
        is_alive = true;
        forward_.drop_best();
        continue;
      }
      if (!is_alive && region_.size() == flood_.size()) {
        has_cut = had_cut;
        return false;
      }
      is_alive = is_alive || flood_meets_search(flood_[region_.size()]);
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

  // Dijkstra's algorithm against the arcs, from the region's rim inwards.
  void reroute_region() {
    const auto offer = [this](Node node, Node next, Cost weight) {
      const Cost distance = weight + tree_->distance(next);
      if (distance >= tree_->distance(node) || distance > map_.weights().path_bound) return;
      tree_->reroute(node, next, weight);
      rim_.push({.key = distance}, node);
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
    while (!rim_.empty()) {
      const Cost key = rim_.best_key();
      const Node next = rim_.best_node();
      rim_.pop();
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
  Heap rim_;
};

}  // namespace waymark
