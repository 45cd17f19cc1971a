// An audit of a heuristic, by Dijkstra's algorithm from the target.
// Requires a heuristic. Guarantees a shortest path. For each node that it settles, up to the
// source, it checks that h is at most the true distance, and that h is consistent on each arc into
// the node.

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/maps/map_text.hpp"
#include "algorithms/queues/heap.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"

namespace waymark {
namespace {

class HeuristicAudit {
 public:
  explicit HeuristicAudit(const Setup& setup)
      : map_(setup.map),
        heuristic_(chosen_heuristic(setup)),
        estimate_(heuristic_.indirect()),
        overestimates_(setup.counter("overestimates")),
        inconsistent_arcs_(setup.counter("inconsistent_arcs")) {}

  void operator()(auto& tree, Path& settled, Query query, Answer& answer) const {
    settled.clear();
    for (tree.start(query.target, by_distance); tree.has_open(); tree.expand_best(by_distance)) {
      audit_node(settled.emplace_back(tree.best()), tree.best_key(), query);
      if (tree.best() == query.source) break;
    }
    // The arcs are checked last, because an overestimate is the easier fault to understand.
    for (const Node head : settled) {
      tree.map().for_each_arc(
          head, [&](Node tail, Cost weight) { audit_arc({tail, head, weight}, query); });
    }
    tree.report(query.source, answer);
    std::ranges::reverse(answer.path);
  }

 private:
  [[nodiscard]] Cost h(Node from, Node to) const { return estimate_.towards(to)(from); }

  [[nodiscard]] std::string h_text(Node from, Node to) const {
    return fmt::format("h from {} to {} is {}", describe_node(map_, from), describe_node(map_, to),
                       cost_text(map_, h(from, to)));
  }

  [[gnu::noinline]] void audit_node(Node node, Cost distance, Query query) const {
    if (h(node, query.target) <= distance) return;
    ++overestimates_;
    if (!heuristic_.is_admissible) return;
    throw BrokenPromise(fmt::format("{} is not admissible: {}, but the distance is {}",
                                    heuristic_.name, h_text(node, query.target),
                                    cost_text(map_, distance)));
  }

  // Checks an arc in both directions, because a backward search uses the heuristic to estimate the
  // distance from the source, and needs that estimate to be consistent too.
  [[gnu::noinline]] void audit_arc(Arc arc, Query query) const {
    const auto audit = [&](Query far, Query near) {
      if (h(far.source, far.target) <= arc.weight + h(near.source, near.target)) return true;
      ++inconsistent_arcs_;
      if (!heuristic_.is_consistent) return false;
      throw BrokenPromise(
          fmt::format("{} is not consistent: {} and {}, but the arc from {} to {} costs only {}",
                      heuristic_.name, h_text(far.source, far.target),
                      h_text(near.source, near.target), describe_node(map_, arc.tail),
                      describe_node(map_, arc.head), cost_text(map_, arc.weight)));
    };
    if (audit({arc.tail, query.target}, {arc.head, query.target}) && heuristic_.is_zero_at_target)
      audit({query.source, arc.head}, {query.source, arc.tail});
  }

  AnyMap map_;
  Heuristic heuristic_;
  IndirectEstimate estimate_;
  Counter overestimates_;
  Counter inconsistent_arcs_;
};

std::unique_ptr<Solver> prepare_heuristic_audit(const Setup& setup) {
  return with_watched_map(setup, [&](const auto& map, auto make_watcher) {
    return solver_of(HeuristicAudit(setup),
                     SearchTree(map.reversed(), Heap(), make_watcher(Direction::backward)), Path{});
  });
}

const Algorithms::Entry heuristic_audit_entry({
    .name = "heuristic-audit",
    .summary = "Holds a heuristic against the true distances, which it finds from the target",
    .promise = "optimal; its answer is wrong if the heuristic breaks its own promise",
    .options = {heuristic_option()},
    .assess =
        [](const Setup& setup) {
          return chosen_heuristic(setup).applicability(Guarantee::optimal());
        },
    .prepare = prepare_heuristic_audit,
    .counters = {{"overestimates", "nodes whose h is over their distance"},
                 {"inconsistent_arcs", "arcs along which h changes by more than their weight"}},
});

}  // namespace
}  // namespace waymark
