#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/k_paths/target_tree.hpp"
#include "algorithms/maps/scratch_array.hpp"

namespace waymark {

/// A target tree under a stack of patches, each of which reroutes some nodes. Patches form a tree
/// themselves, so that paths with a common prefix share what has been learned about it.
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

  /// Shows the tree under this patch, and those that it was made on.
  void use(Patch patch) {
    if (patch != top_) found_.clear();
    top_ = patch;
  }

  [[nodiscard]] Patch top() const { return top_; }

  /// Starts a patch on top of those in use. It leaves these nodes without a path.
  void add_patch(std::span<const Node> nodes) {
    const Table table{
        .beneath = top_, .first = steps_.size(), .mask = std::bit_ceil(2 * nodes.size()) - 1};
    tables_.push_back(table);
    steps_.resize(table.first + table.mask + 1);
    for (const Node node : nodes) steps_[slot_in(table, node)].node = node;
    use(static_cast<Patch>(tables_.size() - 1));
  }

  /// The node must be one of the newest patch.
  void reroute(Node node, Node next, Cost weight) {
    const Cost rest = distance(next);
    steps_[slot_of(node)] = {
        .node = node, .next = next, .distance = weight + rest, .next_distance = rest};
  }

  /// A lower bound, which is exact if `is_tight` holds all the way to the target.
  Cost distance(Node node) {
    const std::size_t slot = slot_of(node);
    return slot == in_base ? base_->distance(node) : steps_[slot].distance;
  }

  Node next(Node node) {
    const std::size_t slot = slot_of(node);
    return slot == in_base ? base_->next(node) : steps_[slot].next;
  }

  /// Whether `next` still has the distance that the node's own was worked out from.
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

  /// A patch is a half-empty hash table in `steps_`, so that changing patches costs nothing.
  struct Table {
    Patch beneath;
    std::size_t first;
    std::size_t mask;
  };

  // The node's slot, or the free one that it would take.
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
  /// The slots that have been looked up under `top_`.
  ScratchArray<std::size_t> found_;
};

}  // namespace waymark
