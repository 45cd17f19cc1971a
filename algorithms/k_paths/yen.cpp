// Yen's algorithm (Yen 1971), with Lawler's rule (Lawler 1972).
// Requires a consistent heuristic for its spur searches. Guarantees the k cheapest simple paths.

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/k_paths/path_list_solver.hpp"
#include "algorithms/maps/map_view.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/search/indexed_path.hpp"
#include "algorithms/search/search_tree.hpp"

namespace waymark {
namespace {

/// The shortest of the paths that start with the first `spur` + 1 of these `nodes`, and whose next
/// node is none of `banned`.
struct Candidate {
  Cost cost;
  Path nodes;
  std::size_t spur;
  std::vector<Node> banned;

  auto operator<=>(const Candidate&) const = default;
};

template <class Map>
class Yen final : public PathListSolver {
 public:
  Yen(const Setup& setup, const Map& map)
      : map_(map),
        k_(paths_wanted(setup)),
        heuristic_(chosen_heuristic(setup).as_bound(Direction::forward)),
        root_(map.node_count()),
        tree_({map.for_guided_search(), *this}, BucketRing(map.weights(), 0)) {}

  Counters solve(Query query, PathList& paths) override {
    target_ = query.target;
    work_ = {};
    candidates_.clear();
    root_.assign(std::span(&query.source, 1));
    banned_.clear();
    search_spur(0);
    while (!candidates_.empty()) {
      const Candidate best = std::move(candidates_.extract(candidates_.begin()).value());
      paths.add(best.nodes, best.cost);
      if (paths.size() == k_) break;
      branch_from(best);
      while (paths.size() + candidates_.size() > k_) candidates_.erase(--candidates_.end());
    }
    return work_;
  }

  /// The callback of the spur search's `MapView`: hides the root path, and the banned arcs from the
  /// spur node.
  [[nodiscard]] Cost weight(Node tail, Node head, Cost own) const {
    const bool is_banned = tail == root_.nodes().back() && std::ranges::count(banned_, head) > 0;
    return is_banned || root_.contains(head) ? infinite_cost : own;
  }

 private:
  // Lawler's rule: the deviations before a path's own spur node have been tried already.
  void branch_from(const Candidate& path) {
    root_.assign(std::span(path.nodes).first(path.spur + 1));
    Cost root_cost = path_cost(map_, root_.nodes());
    banned_ = path.banned;
    for (const Node next : std::span(path.nodes).subspan(path.spur + 1)) {
      banned_.push_back(next);
      search_spur(root_cost);
      banned_.clear();
      root_cost += weight_of(map_, root_.nodes().back(), next);
      root_.push(next);
    }
  }

  [[gnu::flatten]] void search_spur(Cost root_cost) {
    heuristic_.with_estimate(map_, [&](const auto& estimate) {
      const auto by_f = [h = estimate.towards(target_)](Node node, Cost g) {
        return Priority{.key = g + h(node), .tie = infinite_cost - g};
      };
      tree_.start(root_.nodes().back(), by_f);
      while (tree_.has_open() && tree_.best() != target_) tree_.expand_best(by_f);
    });
    Answer spur;
    tree_.report(target_, spur);
    work_ += spur.counters;
    if (spur.path.empty()) return;
    spur.path.insert(spur.path.begin(), root_.nodes().begin(), root_.nodes().end() - 1);
    candidates_.insert({.cost = root_cost + spur.cost,
                        .nodes = std::move(spur.path),
                        .spur = root_.nodes().size() - 1,
                        .banned = banned_});
  }

  Map map_;
  std::size_t k_;
  Heuristic heuristic_;
  IndexedPath root_;
  std::vector<Node> banned_;
  SearchTree<MapView<Map, Yen>, BucketRing> tree_;
  std::set<Candidate> candidates_;
  Node target_ = no_node;
  Counters work_;
};

const Algorithms::Entry yen_entry({
    .name = "yen",
    .summary = "Searches anew from each node at which the last path could be left",
    .citation = "Yen 1971, Finding the k shortest loopless paths in a network",
    .problem = "k-paths",
    .promise = "the k cheapest simple paths",
    .options = {heuristic_option()},
    .assess = needs_consistency,
    .prepare = path_list_solver<Yen>,
});

}  // namespace
}  // namespace waymark
