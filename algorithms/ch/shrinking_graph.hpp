#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "algorithms/ch/derivations.hpp"
#include "algorithms/ch/link_lists.hpp"
#include "algorithms/maps/map.hpp"

namespace waymark {

/// The graph that remains during contraction: nodes are removed from it, and shortcuts are added. A
/// contracted node keeps its own links, which all lead to nodes of higher rank.
///
/// Nodes of the core are never contracted. They have no lists of links, because those of a hub
/// would be slow to update. A link with one end in the core is stored only at its other end, and a
/// link with both ends there is among the `core_arcs`.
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
  /// pairs, a node's incoming and outgoing lists match position by position.
  [[nodiscard]] bool is_symmetric() const { return is_symmetric_; }

  [[nodiscard]] std::span<const Link> out(Node tail) const { return out_[tail]; }
  [[nodiscard]] std::span<const Link> in(Node head) const { return in_[head]; }

  [[nodiscard]] bool is_in_core(Node node) const { return in_core_[node] != 0; }

  /// The arcs between nodes of the core. Some of them may be parallel.
  [[nodiscard]] const std::vector<CoreArc>& core_arcs() const { return core_arcs_; }

  /// Adds the shortcut that joins a link into a node and a link out of it. It replaces a more
  /// expensive link between the same ends, and is dropped if there is one that costs no more.
  void add_shortcut(Link in, Link out);
  void remove_arc(Node tail, Node head);

  /// Removes a contracted node from the lists of its neighbours.
  void detach(Node node);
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
