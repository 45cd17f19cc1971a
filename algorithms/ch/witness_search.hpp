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

/// A link into a node and one out of it.
struct Shortcut {
  Link in;
  Link out;
};

/// Finds the shortcuts that must stand in for a node: one for each way through it that has no
/// witness, which is a way round it that costs no more.
class WitnessSearch {
 public:
  /// `graph` is what remains of `map`.
  WitnessSearch(const ShrinkingGraph& graph, const AnyMap& map);
  WitnessSearch(const WitnessSearch&) = delete;
  WitnessSearch& operator=(const WitnessSearch&) = delete;

  /// It stops early once it has more than `most_shortcuts`. The result lasts until the next call.
  std::span<const Shortcut> shortcuts_for(Node node, std::size_t most_shortcuts);

  /// The links that all searches have read.
  [[nodiscard]] std::int64_t work() const { return detours_.work; }

 private:
  /// What the tree may use of the graph.
  struct Detours {
    const ShrinkingGraph* graph;
    /// Only a grid has one.
    std::optional<MoveDistance> open_distance{};
    Node avoided = no_node;
    /// Set while the tree aims at one node.
    Node target = no_node;
    /// What a witness may still cost, from the node that is being expanded.
    Cost allowance = 0;
    std::int64_t work = 0;
  };

  struct View {
    Detours* detours;

    [[nodiscard]] std::size_t node_count() const { return detours->graph->node_count(); }
    [[nodiscard]] const WeightProfile& weights() const { return detours->graph->weights(); }

    template <class Wanted, class Visit>
    void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
      const std::span<const Link> links = detours->graph->out(tail);
      detours->work += std::ssize(links);
      const auto with_estimate = [&](auto rest) {
        const auto is_wanted = [=, avoided = detours->avoided,
                                allowance = detours->allowance](const Link& link) {
          return (unsigned{wanted(link.other, link.weight)} & unsigned{link.other != avoided} &
                  unsigned{link.weight + rest(link.other) <= allowance}) != 0;
        };
        for_each_if(links, is_wanted, [&](const Link& link) { visit(link.other, link.weight); });
      };
      if (detours->open_distance && detours->target != no_node) {
        with_estimate(detours->open_distance->towards(detours->target));
      } else {
        with_estimate([](Node) { return Cost{0}; });
      }
    }
  };

  /// Finds the shortcuts that start with the avoided node's link at that place.
  void search_from(std::size_t from);
  /// Tries the ways of one or two links, after the tree's first expansion.
  [[nodiscard]] bool has_short_witness(Node head, Cost limit) const;
  /// The least that the last arc of a witness can cost.
  [[nodiscard]] Cost lightest_last_arc(Node head) const;
  /// Goes on with one Dijkstra search for all heads.
  bool grows_to_witness(Node head, Cost limit);
  /// Starts an A* search for one head. On open ground, that reads far fewer links.
  bool aims_at_witness(const MoveDistance& distance, Node tail, Node head, Cost limit);

  Detours detours_;
  SearchTree<View, Heap> tree_;
  std::vector<std::size_t> undecided_;
  std::vector<Shortcut> shortcuts_;
};

}  // namespace waymark
