// Contraction hierarchies (Geisberger, Sanders, Schultes and Delling 2008), with stall-on-demand.
// Requires weights of 0 or more, and a map that does not change. Guarantees a shortest path.

#include <algorithm>

#include "algorithms/ch/unpacker.hpp"
#include "algorithms/ch/upward_graph.hpp"
#include "algorithms/core/algorithm.hpp"
#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/search/search_tree.hpp"
#include "algorithms/shortest_path/meeting.hpp"

namespace waymark {
namespace {

// An upward search is small, whatever the size of the map, so its queue has a fixed size.
constexpr std::size_t bucket_count = 4096;

// Stall-on-demand: returns whether a higher node that is settled offers a cheaper path down to this
// one. If it does, g is not the node's true distance, and the node need not be expanded.
bool is_stalled(const auto& tree, Node node, Cost g) {
  return std::ranges::any_of(tree.map().arcs_down_to(node), [&](const auto& arc) {
    return tree.closed_g(arc.higher) + arc.weight < g;
  });
}

struct UpwardSearches {
  Hierarchy hierarchy;
  bool stalls;

  void settle_best(auto& tree, const auto& other, Meeting& meeting) const {
    const Node node = tree.best();
    const Cost g = tree.best_key();
    meeting.offer(node, g + other.g(node));
    if (g == meeting.cost || (stalls && is_stalled(tree, node, g))) {
      tree.drop_best();
    } else {
      tree.expand_best(by_distance);
      meeting.note_open(tree, other);
    }
  }

  void operator()(auto& forward, auto& backward, Unpacker& unpacker, Query query,
                  Answer& answer) const {
    const Query ranks{.source = hierarchy.rank_of(query.source),
                      .target = hierarchy.rank_of(query.target)};
    forward.start(ranks.source, by_distance);
    backward.start(ranks.target, by_distance);
    Meeting meeting(ranks);
    // An upward path may cost more than a tree's labels can hold, but a shortest one does not.
    meeting.cost = std::min(meeting.cost, hierarchy.weights.path_bound + 1);

    // The stopping rule: each tree must reach the best cost by itself, because the highest node of
    // a shortest path may lie near either end.
    const auto step = [&](auto& tree, const auto& other) {
      if (!tree.has_open() || tree.best_key() >= meeting.cost) return false;
      settle_best(tree, other, meeting);
      return true;
    };
    // This loop is not `search_from_both_ends`, which stops both trees at once. Making that one
    // skip a finished tree slows a query by a tenth.
    for (bool forward_goes_on = true, backward_goes_on = true;
         forward_goes_on || backward_goes_on;) {
      forward_goes_on = forward_goes_on && step(forward, backward);
      backward_goes_on = backward_goes_on && step(backward, forward);
    }

    if (meeting.node != no_node)
      unpacker.unpack(query.source, forward, meeting.node, backward, answer.path);
    meeting.report_cost(forward, backward, answer);
  }
};

/// A watcher that translates ranks, which the trees search, into the map's nodes for the observer.
struct ObservedRanks {
  Observed observed;
  std::span<const Node> nodes;

  [[nodiscard]] Node node_of(Node rank) const {
    return rank == no_node ? no_node : nodes[index_of(rank)];
  }

  void generated(Node rank, Node parent, Cost g, Priority priority) const {
    observed.generated(node_of(rank), node_of(parent), g, priority);
  }
  void expanded(Node rank, Cost g) const { observed.expanded(node_of(rank), g); }
};

std::unique_ptr<Solver> prepare_ch(const Setup& setup) {
  const Hierarchy hierarchy(
      setup.shared(setup.map, "hierarchy", [&] { return Hierarchy::build(setup.map); }));
  if (2 * hierarchy.core_nodes > hierarchy.passable_nodes) {
    setup.warn(
        "most nodes could not be contracted and stay in the core, so a query costs about as much "
        "as Dijkstra's");
  }
  const UpwardSearches search{.hierarchy = hierarchy,
                              .stalls = setup.options.choice("stall") == "yes"};
  const auto with_parts = [&](auto arcs, auto make_watcher) {
    const auto make_tree = [&](Direction direction) {
      return SearchTree(UpwardGraph(hierarchy, arcs, direction),
                        BucketHeaps(hierarchy.weights, bucket_count), make_watcher(direction));
    };
    return solver_of(search, make_tree(Direction::forward), make_tree(Direction::backward),
                     Unpacker(hierarchy));
  };
  const auto with_arcs = [&](auto arcs) {
    if (setup.observer == nullptr) return with_parts(arcs, [](Direction) { return Unobserved{}; });
    return with_parts(arcs, [&](Direction direction) {
      return ObservedRanks{.observed = {setup.observer, direction}, .nodes = hierarchy.nodes};
    });
  };
  return hierarchy.wide_arcs.empty() ? with_arcs(hierarchy.narrow_arcs)
                                     : with_arcs(hierarchy.wide_arcs);
}

const Algorithms::Entry ch_entry({
    .name = "ch",
    .summary = "Adds shortcuts once, and then searches only upwards from both ends",
    .citation = "Geisberger, Sanders, Schultes and Delling 2008, Contraction hierarchies: faster "
                "and simpler hierarchical routing in road networks",
    .promise = "optimal",
    .options = {{.name = "stall",
                 .domain = Choices{"yes", "no"},
                 .default_value = "yes",
                 .help = "whether to skip a node that a higher one reaches more cheaply"}},
    .assess = always_optimal,
    .prepare = prepare_ch,
});

}  // namespace
}  // namespace waymark
