#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "algorithms/ch/for_each_if.hpp"
#include "algorithms/ch/shrinking_graph.hpp"
#include "algorithms/heuristics/estimates.hpp"
#include "algorithms/queues/heap.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {

/// A shortcut around a node, as the link into the node and the link out of it that it replaces.
struct Shortcut {
  Link in;
  Link out;
};

/// Finds the shortcuts that contracting a node needs. A path u -> node -> w needs one unless it has
/// a witness, which is a path from u to w that avoids the node and costs no more.
class WitnessSearch {
 public:
  /// `graph` is what remains of `map`.
  WitnessSearch(const ShrinkingGraph& graph, const AnyMap& map);
  WitnessSearch(const WitnessSearch&) = delete;
  WitnessSearch& operator=(const WitnessSearch&) = delete;

  /// Returns the shortcuts that contracting `node` needs, but stops early once it has more than
  /// `most_shortcuts`. The span is valid until the next call.
  std::span<const Shortcut> shortcuts_for(Node node, std::size_t most_shortcuts);

  /// The number of links that all searches so far have read.
  [[nodiscard]] std::int64_t work() const { return scope_.work; }

 private:
  /// The graph that a witness search runs on, and the limits that prune it.
  struct Scope {
    const ShrinkingGraph* graph;
    /// The distance that ignores obstacles, if the map is a grid.
    std::optional<MoveDistance> open_distance{};
    Node avoided = no_node;
    /// The target of an A* search, or `no_node` during a Dijkstra search.
    Node target = no_node;
    /// What a witness may still cost, from the node that is being expanded.
    Cost allowance = 0;
    std::int64_t work = 0;
  };

  struct View {
    Scope* scope;

    [[nodiscard]] std::size_t node_count() const { return scope->graph->node_count(); }
    [[nodiscard]] const WeightProfile& weights() const { return scope->graph->weights(); }

    template <class Wanted, class Visit>
    void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
      const std::span<const Link> links = scope->graph->out(tail);
      scope->work += std::ssize(links);
      const auto with_estimate = [&](auto rest) {
        const auto is_wanted = [=, avoided = scope->avoided,
                                allowance = scope->allowance](const Link& link) {
          return (unsigned{wanted(link.other, link.weight)} & unsigned{link.other != avoided} &
                  unsigned{link.weight + rest(link.other) <= allowance}) != 0;
        };
        for_each_if(links, is_wanted, [&](const Link& link) { visit(link.other, link.weight); });
      };
      if (scope->open_distance && scope->target != no_node) {
        with_estimate(scope->open_distance->towards(scope->target));
      } else {
        with_estimate([](Node) { return Cost{0}; });
      }
    }
  };

  /// Finds the shortcuts that start with incoming link number `from` of the avoided node.
  void search_from(std::size_t from);
  /// Looks for a witness of one or two links. The tree must have expanded its root.
  [[nodiscard]] bool has_short_witness(Node head, Cost limit) const;
  /// Returns a lower bound on the weight of the last arc of a witness.
  [[nodiscard]] Cost lightest_last_arc(Node head) const;
  /// Looks for a witness by resuming the Dijkstra search that all heads share.
  bool dijkstra_finds_witness(Node head, Cost limit);
  /// Looks for a witness by a new A* search for this one head. On an open grid, that reads far
  /// fewer links than Dijkstra's algorithm does.
  bool astar_finds_witness(const MoveDistance& distance, Node tail, Node head, Cost limit);

  Scope scope_;
  SearchTree<View, Heap> tree_;
  std::vector<std::size_t> undecided_;
  std::vector<Shortcut> shortcuts_;
};

}  // namespace waymark
