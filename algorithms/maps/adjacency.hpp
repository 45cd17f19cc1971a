#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/maps/arc.hpp"
#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// The arcs that leave each node of a graph. Up to four arcs of a node are stored in a block of
/// half a cache line, which is enough for nearly every road junction.
class Adjacency {
 public:
  /// `arcs` must be grouped by tail, and hold no loop.
  Adjacency(std::size_t node_count, std::span<const Arc> arcs);

  /// Calls `visit(head, weight)` for each arc from `tail` that `wanted(head, weight)` accepts. To
  /// avoid branches, `wanted` is also asked about unused slots, which look like zero-weight loops
  /// at `tail`. It must reject those.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    const ArcBlock& block = blocks_[tail];
    if (block.heads[0] == no_node) [[unlikely]] {
      for (const Arc& arc : std::span(wide_arcs_).subspan(block.weights[0], block.weights[1])) {
        if (wanted(arc.head, arc.weight)) visit(arc.head, arc.weight);
      }
      return;
    }
    unsigned chosen = 0;
    for (unsigned slot = slots; slot-- > 0;) {
      chosen += chosen + unsigned{wanted(block.heads[slot], Cost{block.weights[slot]})};
    }
    for (; chosen != 0; chosen &= chosen - 1) {
      const auto slot = static_cast<unsigned>(std::countr_zero(chosen));
      visit(block.heads[slot], Cost{block.weights[slot]});
    }
  }

  /// Replaces the arc at position `place` among the arcs of its tail. The weight `infinite_cost`
  /// closes the arc. Any other weight must be at most the one that the arc was built with.
  void replace(std::size_t place, Arc arc);

  void prefetch(Node node) const { blocks_.prefetch(node); }
  void prefetch_arcs_of_heads(Node tail) const { prefetch_heads(tail, blocks_); }

  template <class T>
  void prefetch_heads(Node tail, const NodeArray<T>& values) const {
    const ArcBlock& block = blocks_[tail];
    if (block.heads[0] == no_node) [[unlikely]]
      return;
    for (const Node head : block.heads) values.prefetch(head);
  }

 private:
  static constexpr unsigned slots = 4;

  /// The arcs of one node. Unused slots and closed arcs hold zero-weight loops. If the node has too
  /// many arcs, or a weight that needs over 32 bits, its arcs are in `wide_arcs_`: the first head
  /// is then `no_node`, and the first two weights are their position and their count.
  struct alignas(32) ArcBlock {
    std::array<Node, slots> heads;
    std::array<std::uint32_t, slots> weights;
  };

  NodeArray<ArcBlock> blocks_;
  std::vector<Arc> wide_arcs_;
};

}  // namespace waymark
