// Via-node routes (Abraham, Delling, Goldberg and Werneck 2013), chosen by their plateaus.
// Requires a consistent heuristic. Guarantees a shortest route, and others within the bounds on
// stretch and overlap.
//
// A via-node route is a shortest path from the source to a node, and then one from there to the
// target. Its plateau is the part just before that node which is also on a shortest path to the
// target. Any part of the route that is no longer than its plateau is a shortest path, so a long
// plateau makes the route locally optimal.

#include <algorithm>
#include <vector>

#include "algorithms/k_paths/alternatives.hpp"
#include "algorithms/maps/map_view.hpp"

namespace waymark {
namespace {

template <class Map>
class ViaNode final : public Alternatives<Map> {
 public:
  ViaNode(const Setup& setup, const Map& map)
      : Alternatives<Map>(setup, map),
        least_plateau_(setup.options.real("plateau")),
        from_source_({map, *this}, BucketRing(map.weights(), 0)),
        lengths_(map.node_count()) {}

  /// The callback of the forward search's `MapView`: hides nodes outside the target tree.
  [[nodiscard]] Cost weight(Node /*tail*/, Node head, Cost own) const {
    return to_target_->distance(head) == infinite_cost ? infinite_cost : own;
  }

 private:
  struct Lengths {
    Cost plateau;
    /// The weight that the route via the node shares with the newest route, before the node and
    /// after it.
    Cost shared_before;
    Cost shared_after;
  };

  struct Candidate {
    /// The cost of the node's route minus that of its plateau. The lowest score is tried first.
    Cost score;
    Node node;

    auto operator<=>(const Candidate&) const = default;
  };

  Counters add_routes(Query query, const TargetTree<Map>& to_target, RouteSet& routes) override {
    to_target_ = &to_target;
    grow_from(query.source, routes.limit());
    list_candidates(query);
    for (drop_similar_to_last(routes); !routes.is_full() && !candidates_.empty();) {
      const Node via = candidates_.back().node;
      candidates_.pop_back();
      path_.clear();
      from_source_.append_ancestors(via, path_);
      std::ranges::reverse(path_);
      to_target.append_path(via, path_);
      if (routes.try_add(path_) && !routes.is_full()) drop_similar_to_last(routes);
    }
    return from_source_.counters();
  }

  [[nodiscard]] Cost cost_via(Node node) const {
    return from_source_.closed_g(node) + to_target_->distance(node);
  }

  // Grows the tree from the source. Its heuristic is the exact distance, so it settles just the
  // nodes whose routes cost at most `limit`.
  [[gnu::flatten]] void grow_from(Node source, Cost limit) {
    const auto by_route = [this](Node node, Cost g) {
      return Priority{g + to_target_->distance(node)};
    };
    corridor_.clear();
    from_source_.start(source, by_route);
    while (from_source_.has_open() && from_source_.best_key() <= limit) {
      corridor_.push_back(from_source_.best());
      from_source_.expand_best(by_route);
    }
  }

  // Lists the via nodes whose plateaus are long enough. Nodes that are joined by arcs of both trees
  // have the same route, so only the last of them is listed.
  void list_candidates(Query query) {
    const double least = least_plateau_ * static_cast<double>(to_target_->distance(query.source));
    candidates_.clear();
    lengths_[query.source] = {};
    for (const Node node : std::span(corridor_).subspan(1)) {
      const Node parent = from_source_.parent(node);
      const Cost weight = from_source_.closed_g(node) - from_source_.closed_g(parent);
      const Cost plateau =
          cost_via(node) == cost_via(parent) ? lengths_[parent].plateau + weight : 0;
      lengths_[node].plateau = plateau;
      if (static_cast<double>(plateau) >= least &&
          (node == query.target || from_source_.parent(to_target_->next(node)) != node)) {
        candidates_.push_back({.score = cost_via(node) - plateau, .node = node});
      }
    }
    std::ranges::sort(candidates_, std::greater<>());
  }

  // Drops the candidates that overlap the newest route too much. One pass over each tree computes
  // the overlap of all of them.
  void drop_similar_to_last(const RouteSet& routes) {
    for (const Node node : std::span(corridor_).subspan(1)) {
      const Node parent = from_source_.parent(node);
      lengths_[node].shared_before = lengths_[parent].shared_before;
      if (!routes.tried_uses(parent, node)) continue;
      lengths_[node].shared_before += from_source_.closed_g(node) - from_source_.closed_g(parent);
    }
    lengths_[to_target_->nodes().front()].shared_after = 0;
    for (const Node node : to_target_->nodes().subspan(1)) {
      if (from_source_.closed_g(node) == infinite_cost) continue;
      const Node next = to_target_->next(node);
      lengths_[node].shared_after = lengths_[next].shared_after;
      if (!routes.tried_uses(node, next)) continue;
      lengths_[node].shared_after += to_target_->distance(node) - to_target_->distance(next);
    }
    std::erase_if(candidates_, [&](const Candidate& each) {
      const Lengths& own = lengths_[each.node];
      return !routes.may_share(routes.size() - 1, cost_via(each.node),
                               own.shared_before + own.shared_after);
    });
  }

  double least_plateau_;
  const TargetTree<Map>* to_target_ = nullptr;
  SearchTree<MapView<Map, ViaNode>, BucketRing> from_source_;
  /// The nodes whose routes are within the limit, each after its parent.
  std::vector<Node> corridor_;
  NodeArray<Lengths> lengths_;
  std::vector<Candidate> candidates_;
  Path path_;
};

const Algorithms::Entry via_node_entry({
    .name = "via-node",
    .summary = "Joins a tree from each end at the nodes whose routes lie longest on both",
    .citation = "Abraham, Delling, Goldberg and Werneck 2013, Alternative routes in road networks",
    .problem = "alternatives",
    .promise = alternatives_promise,
    .options = {{.name = "plateau",
                 .domain = RealRange{0, 1},
                 .default_value = "0.02",
                 .help = "the least plateau of a route, as a share of the shortest route's cost"},
                heuristic_option()},
    .assess = needs_consistency,
    .prepare = path_list_solver<ViaNode>,
});

}  // namespace
}  // namespace waymark
