// The k shortest simple paths by sidetracks (Kurz and Mutzel 2016), with each repair of the tree
// postponed until it is needed, and then shared (as in PNC and SB*: Al Zoobi, Coudert and Nisse).
// Requires a consistent heuristic. Guarantees the k cheapest simple paths.

#include <algorithm>
#include <functional>
#include <vector>

#include "algorithms/k_paths/path_list_solver.hpp"
#include "algorithms/k_paths/tree_repair.hpp"

namespace waymark {
namespace {

/// A sidetrack stands for all simple paths that share their first `kept` nodes with the found path
/// number `path`, and then go to `head`.
struct Sidetrack {
  /// A lower bound on the cost of those paths.
  Cost bound;
  std::uint32_t kept;
  std::uint32_t path;
  Node head;
  /// The patch of the tree under which `bound` was computed.
  std::uint32_t patch;
  Cost cost_to_head;

  // Among equal bounds, the sidetrack that deviates later goes first, because its path will have
  // fewer sidetracks of its own.
  bool operator>(const Sidetrack& other) const {
    return std::tie(bound, other.kept, path, head) >
           std::tie(other.bound, kept, other.path, other.head);
  }
};

template <class Map>
class KPaths final : public PathListSolver {
 public:
  KPaths(const Setup& setup, const Map& map)
      : map_(map),
        k_(paths_wanted(setup)),
        base_(setup, map),
        tree_(base_, map.node_count()),
        prefix_(map.node_count()),
        repair_(map, base_, tree_, prefix_) {}

  // The tree and every repair ignore paths that cost more than a horizon. The horizon's lead over
  // the shortest path doubles until k paths lie within it, or until nothing is pruned.
  Counters solve(Query query, PathList& paths) override {
    query_ = query;
    repair_.work = {};
    const Cost shortest = base_.start(query);
    for (Cost lead = 0; shortest != infinite_cost;
         lead = std::max(2 * lead, (map_.weights().median / 16) + 1)) {
      horizon_ = shortest + lead;
      list_within_horizon(paths);
      if (paths.size() == k_ || !repair_.has_pruned || horizon_ >= map_.weights().path_bound) break;
    }
    Counters work = base_.counters();
    work += repair_.work;
    work.percolates.reset();
    return work;
  }

 private:
  [[gnu::flatten]] void list_within_horizon(PathList& paths) {
    paths.clear();
    repair_.forget_patches();
    sidetracks_.clear();
    prefix_.assign({});
    if (k_ > 1) base_.grow_to(horizon_);
    add_path({.bound = base_.distance(query_.source),
              .kept = 0,
              .path = 0,
              .head = query_.source,
              .patch = PatchedTree<Map>::unpatched,
              .cost_to_head = 0},
             paths);
    while (paths.size() < k_ && !sidetracks_.empty()) {
      std::ranges::pop_heap(sidetracks_, std::greater<>());
      Sidetrack best = sidetracks_.back();
      sidetracks_.pop_back();
      prefix_.assign(paths[best.path].first(best.kept));
      tree_.use(best.patch);
      repair_.forget_clean_nodes(query_.target);
      if (repair_.is_clean(best.head)) {
        add_path(best, paths);
      } else {
        best.patch = repair_.repair(best.head, horizon_ - best.cost_to_head);
        offer(best);
      }
    }
  }

  // Completes a sidetrack's path along the tree, and adds it to `paths`. Each other arc that leaves
  // the new part of the path becomes a sidetrack, unless it leads back into the prefix.
  void add_path(const Sidetrack& taken, PathList& paths) {
    const bool is_last = paths.size() + 1 == k_;
    for (Node node = taken.head; node != query_.target; node = tree_.next(node)) {
      prefix_.push(node);
      if (is_last) continue;
      const Cost cost_to_node = taken.bound - tree_.distance(node);
      map_.for_each_arc(node, [&, next = tree_.next(node)](Node head, Cost weight) {
        if (head == next || prefix_.contains(head)) return;
        offer({.bound = 0,
               .kept = static_cast<std::uint32_t>(prefix_.nodes().size()),
               .path = static_cast<std::uint32_t>(paths.size()),
               .head = head,
               .patch = taken.patch,
               .cost_to_head = cost_to_node + weight});
      });
    }
    prefix_.push(query_.target);
    paths.add(prefix_.nodes(), taken.bound);
  }

  void offer(Sidetrack sidetrack) {
    if (!repair_.may_have_path(sidetrack.head)) return;
    sidetrack.bound = sidetrack.cost_to_head + tree_.distance(sidetrack.head);
    if (sidetrack.bound > horizon_) {
      repair_.has_pruned = true;
      return;
    }
    sidetracks_.push_back(sidetrack);
    std::ranges::push_heap(sidetracks_, std::greater<>());
  }

  Map map_;
  std::size_t k_;
  TargetTree<Map> base_;
  PatchedTree<Map> tree_;
  IndexedPath prefix_;
  TreeRepair<Map> repair_;
  std::vector<Sidetrack> sidetracks_;
  Query query_{};
  Cost horizon_ = 0;
};

const Algorithms::Entry k_paths_entry({
    .name = "k-paths",
    .summary = "Follows sidetracks off one tree to the target, and repairs it only where they loop",
    .citation =
        "Kurz and Mutzel 2016, A sidetrack-based algorithm for finding the k shortest simple "
        "paths in a directed graph",
    .problem = "k-paths",
    .promise = "the k cheapest simple paths",
    .options = {heuristic_option()},
    .assess = needs_consistency,
    .prepare = path_list_solver<KPaths>,
});

}  // namespace
}  // namespace waymark
