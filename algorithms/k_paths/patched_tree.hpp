#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/k_paths/target_tree.hpp"
#include "algorithms/maps/scratch_array.hpp"

namespace waymark {

/// A `TargetTree` under a stack of patches. A patch gives some nodes a new distance and a new next
/// node, and overrides the patches beneath it. The patches themselves form a tree, so that paths
/// with a common prefix share the repairs that were made for it.
template <class Map>
class PatchedTree {
 public:
  using Patch = std::uint32_t;
  static constexpr Patch unpatched = 0;

  PatchedTree(const TargetTree<Map>& base, std::size_t node_count)
      : base_(&base), found_(node_count) {}

  void forget_patches() {
    use(unpatched);
    tables_.resize(1);
    steps_.resize(1);
  }

  /// Makes `patch` the top of the stack, so that it and the patches beneath it are in effect.
  void use(Patch patch) {
    if (patch != top_) found_.clear();
    top_ = patch;
  }

  [[nodiscard]] Patch top() const { return top_; }

  /// Puts a new patch on top of the stack. In it, `nodes` have no path until they are rerouted.
  void add_patch(std::span<const Node> nodes) {
    const Table table{
        .beneath = top_, .first = steps_.size(), .mask = std::bit_ceil(2 * nodes.size()) - 1};
    tables_.push_back(table);
    steps_.resize(table.first + table.mask + 1);
    for (const Node node : nodes) steps_[slot_in(table, node)].node = node;
    use(static_cast<Patch>(tables_.size() - 1));
  }

  /// Sends a node's path along the arc to `next`. The node must belong to the newest patch.
  void reroute(Node node, Node next, Cost weight) {
    const Cost rest = distance(next);
    steps_[slot_of(node)] = {
        .node = node, .next = next, .distance = weight + rest, .next_distance = rest};
  }

  /// Returns a lower bound on a node's distance to the target. It is exact if `is_tight` holds for
  /// every node on the node's path.
  Cost distance(Node node) {
    const std::size_t slot = slot_of(node);
    return slot == in_base ? base_->distance(node) : steps_[slot].distance;
  }

  Node next(Node node) {
    const std::size_t slot = slot_of(node);
    return slot == in_base ? base_->next(node) : steps_[slot].next;
  }

  /// Whether the node's successor still has the distance from which the node's own was computed.
  bool is_tight(Node node) {
    if (top_ == unpatched) return true;
    const std::size_t slot = slot_of(node);
    const Node after = next(node);
    return distance(after) ==
           (slot == in_base ? base_->distance(after) : steps_[slot].next_distance);
  }

 private:
  static constexpr std::size_t in_base = 0;

  struct Step {
    Node node = no_node;
    Node next = no_node;
    Cost distance = infinite_cost;
    Cost next_distance = 0;
  };

  /// A patch is a hash table in `steps_` that is at most half full. Switching patches thus copies
  /// nothing.
  struct Table {
    Patch beneath;
    std::size_t first;
    std::size_t mask;
  };

  // Returns the node's slot in a table, or the empty slot that it would take.
  [[nodiscard]] std::size_t slot_in(const Table& table, Node node) const {
    for (std::size_t probe = (index_of(node) * 0x9E37'79B9'7F4A'7C15) >> 32;; ++probe) {
      const std::size_t slot = table.first + (probe & table.mask);
      if (steps_[slot].node == node || steps_[slot].node == no_node) return slot;
    }
  }

  std::size_t slot_of(Node node) {
    if (top_ == unpatched) return in_base;
    if (found_.contains(node)) return found_[node];
    for (Patch patch = top_; patch != unpatched; patch = tables_[patch].beneath) {
      const std::size_t slot = slot_in(tables_[patch], node);
      if (steps_[slot].node == node) return found_.insert(node, slot);
    }
    return found_.insert(node, in_base);
  }

  const TargetTree<Map>* base_;
  std::vector<Table> tables_;
  std::vector<Step> steps_;
  Patch top_ = unpatched;
  /// A cache of each node's slot under `top_`.
  ScratchArray<std::size_t> found_;
};

}  // namespace waymark
