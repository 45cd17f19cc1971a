#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "algorithms/k_paths/target_tree.hpp"
#include "algorithms/maps/map_view.hpp"
#include "algorithms/maps/scratch_array.hpp"

namespace waymark {

/// Repeated A* searches for one query, between which arcs get more expensive. The heuristic starts
/// as the exact distance to the target, and is raised after each search as in Adaptive A* (Koenig
/// and Likhachev 2005).
template <class Map>
class AdaptiveAStar {
 public:
  /// The extra weights of all arcs together must stay within `most_extra`.
  AdaptiveAStar(const Map& map, Cost most_extra)
      : states_(map.node_count()), tree_({map, *this, most_extra}, BucketRing(map.weights(), 0)) {}
  AdaptiveAStar(const AdaptiveAStar&) = delete;
  AdaptiveAStar& operator=(const AdaptiveAStar&) = delete;
  ~AdaptiveAStar() = default;

  /// Starts a new query, with no extra weights. Its searches will visit only the nodes that
  /// `to_target` holds.
  void start(Query query, const TargetTree<Map>& to_target) {
    query_ = query;
    to_target_ = &to_target;
    states_.clear();
    extras_.resize(1);
    work_ = {};
  }

  /// Returns the extra weight of an arc, for the caller to change; `infinite_cost` removes the arc.
  /// It may be lowered again only if no path has been found since it was raised, because the
  /// learned heuristic could otherwise overestimate.
  Cost& extra(Node tail, Node head) {
    std::uint32_t place = place_of(tail, head);
    if (place == 0) {
      place = static_cast<std::uint32_t>(extras_.size());
      extras_.push_back({.head = head, .next = std::exchange(state(tail).first_extra, place)});
    }
    return extras_[place].cost;
  }

  /// Replaces `path` by the shortest path under the extra weights, if that costs at most `limit`.
  /// Returns whether it did.
  [[gnu::flatten]] bool find(Cost limit, Path& path) {
    const auto by_f = [this](Node node, Cost g) {
      return Priority{.key = g + state(node).h, .tie = state(node).h};
    };
    closed_.clear();
    tree_.start(query_.source, by_f);
    bool is_within = false;
    while ((is_within = tree_.has_open() && tree_.best_key() <= limit) &&
           tree_.best() != query_.target) {
      closed_.push_back(tree_.best());
      tree_.expand_best(by_f);
    }
    work_ += tree_.counters();
    if (!is_within) return false;
    for (const Node node : closed_) states_[node].h = tree_.best_key() - tree_.g(node);
    path.assign(1, query_.target);
    tree_.append_ancestors(query_.target, path);
    std::ranges::reverse(path);
    return true;
  }

  [[nodiscard]] const Counters& work() const { return work_; }

  /// The callback of the `MapView`: adds an arc's extra weight, and hides nodes outside the target
  /// tree.
  Cost weight(Node tail, Node head, Cost own) {
    if (state(head).h == infinite_cost) return infinite_cost;
    return std::min(own + extras_[place_of(tail, head)].cost, infinite_cost);
  }

 private:
  struct State {
    Cost h;
    std::uint32_t first_extra = 0;
  };

  /// The extra weight of one arc, in a linked list for the arc's tail. Entry 0 ends every list, and
  /// its cost is 0.
  struct Extra {
    Node head = no_node;
    std::uint32_t next = 0;
    Cost cost = 0;
  };

  State& state(Node node) {
    return states_.contains(node) ? states_[node]
                                  : states_.insert(node, {.h = to_target_->distance(node)});
  }

  std::uint32_t place_of(Node tail, Node head) {
    std::uint32_t place = state(tail).first_extra;
    while (place != 0 && extras_[place].head != head) place = extras_[place].next;
    return place;
  }

  Query query_{};
  const TargetTree<Map>* to_target_ = nullptr;
  ScratchArray<State> states_;
  std::vector<Extra> extras_;
  SearchTree<MapView<Map, AdaptiveAStar>, BucketRing> tree_;
  std::vector<Node> closed_;
  Counters work_;
};

}  // namespace waymark
