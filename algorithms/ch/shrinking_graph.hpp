#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "algorithms/ch/derivations.hpp"
#include "algorithms/ch/link_lists.hpp"
#include "algorithms/maps/map.hpp"

namespace waymark {

/// A map from which nodes are taken, and to which shortcuts are added. A node that is taken keeps
/// its links, which all lead to higher nodes.
///
/// Nodes of the core are never taken. They have no lists, which a hub would make slow: a link is
/// known only to its end outside the core, or is among the `core_arcs`.
class ShrinkingGraph {
 public:
  struct CoreArc {
    Node tail;
    Link link;
  };

  explicit ShrinkingGraph(const AnyMap& map);

  [[nodiscard]] std::size_t node_count() const { return in_core_.size(); }
  [[nodiscard]] const WeightProfile& weights() const { return weights_; }
  [[nodiscard]] const Derivations& derivations() const { return derivations_; }

  /// Whether each arc of the map has a reverse of the same weight. If shortcuts are then added in
  /// pairs, a node's two lists match place by place.
  [[nodiscard]] bool is_symmetric() const { return is_symmetric_; }

  [[nodiscard]] std::span<const Link> out(Node tail) const { return out_[tail]; }
  [[nodiscard]] std::span<const Link> in(Node head) const { return in_[head]; }

  [[nodiscard]] bool is_in_core(Node node) const { return in_core_[node] != 0; }

  /// Some may be parallel.
  [[nodiscard]] const std::vector<CoreArc>& core_arcs() const { return core_arcs_; }

  /// Joins a link into a node and one out of it, in place of any dearer link between their ends.
  void add_shortcut(Link in, Link out);
  void remove_arc(Node tail, Node head);

  void take(Node node);
  void move_to_core(Node node);

 private:
  void insert(Node tail, Link link);

  WeightProfile weights_;
  Derivations derivations_;
  LinkLists out_;
  LinkLists in_;
  NodeArray<std::uint8_t> in_core_;
  std::vector<CoreArc> core_arcs_;
  bool is_symmetric_ = true;
};

}  // namespace waymark
