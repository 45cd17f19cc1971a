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

/// The arcs that leave each node. Nearly every road junction fits in half a cache line.
class Adjacency {
 public:
  /// `arcs` must be grouped by tail, and hold no loop.
  Adjacency(std::size_t node_count, std::span<const Arc> arcs);

  /// Calls `visit(head, weight)` for each arc from `tail` that `wanted(head, weight)` accepts.
  /// To spare branches, `wanted` is also asked about free loops at `tail`, and must refuse them.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    const Fan& fan = fans_[tail];
    if (fan.heads[0] == no_node) [[unlikely]] {
      for (const Arc& arc : std::span(wide_arcs_).subspan(fan.weights[0], fan.weights[1])) {
        if (wanted(arc.head, arc.weight)) visit(arc.head, arc.weight);
      }
      return;
    }
    unsigned chosen = 0;
    for (unsigned slot = slots; slot-- > 0;) {
      chosen += chosen + unsigned{wanted(fan.heads[slot], Cost{fan.weights[slot]})};
    }
    for (; chosen != 0; chosen &= chosen - 1) {
      const auto slot = static_cast<unsigned>(std::countr_zero(chosen));
      visit(fan.heads[slot], Cost{fan.weights[slot]});
    }
  }

  /// Replaces the arc at that place among those of its tail. `infinite_cost` closes it. The weight
  /// must be no greater than the one that it was built with.
  void replace(std::size_t place, Arc arc);

  void prefetch(Node node) const { fans_.prefetch(node); }
  void prefetch_fans_of_heads(Node tail) const { prefetch_heads(tail, fans_); }

  template <class T>
  void prefetch_heads(Node tail, const NodeArray<T>& values) const {
    const Fan& fan = fans_[tail];
    if (fan.heads[0] == no_node) [[unlikely]]
      return;
    for (const Node head : fan.heads) values.prefetch(head);
  }

 private:
  static constexpr unsigned slots = 4;

  /// Spare slots and closed arcs are free loops. If the arcs are too many or too dear for the
  /// slots, the first head is `no_node`, and the first two weights are a position and a count in
  /// `wide_arcs_`.
  struct alignas(32) Fan {
    std::array<Node, slots> heads;
    std::array<std::uint32_t, slots> weights;
  };

  NodeArray<Fan> fans_;
  std::vector<Arc> wide_arcs_;
};

}  // namespace waymark
