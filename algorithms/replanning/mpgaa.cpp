// Multipath Generalized Adaptive A* (Hernández, Asín and Baier 2015).
// Requires a consistent heuristic. Guarantees a shortest path on what the agent knows.

#include <utility>
#include <vector>

#include "algorithms/maps/scratch_array.hpp"
#include "algorithms/queues/indexed_heap.hpp"
#include "algorithms/replanning/replanners.hpp"
#include "algorithms/shortest_path/tree_solvers.hpp"
#include "algorithms/shortest_path/weighted_f.hpp"

namespace waymark {
namespace {

/// Forward A* that learns a better h from each search, and stops as soon as it meets an earlier
/// path that is still a shortest one.
template <class Map, class Tree, class Estimate>
class Mpgaa final : public Replanner {
 public:
  Mpgaa(const Map& map, Tree tree, Estimate estimate, Ties ties)
      : reversed_(map.reversed()),
        tree_(std::move(tree)),
        estimate_(std::move(estimate)),
        f_{ties},
        states_(map.node_count()),
        lowered_(map.weights(), map.node_count()) {}

  Replan start(Query query) override {
    goal_ = query.target;
    states_.clear();
    return search_from(query.source);
  }

  Replan replan(Node agent, std::span<const ArcChange> changes) override {
    forget_moves_up_to(agent);
    for (const ArcChange& arc : changes) {
      if (states_.contains(arc.tail) && next(arc.tail) == arc.head)
        states_[arc.tail].next = no_node;
    }
    const std::int64_t percolates = lowered_.percolates();
    const Counters repair = reestablish_consistency(changes);
    Replan result = search_from(agent);
    result.counters += repair;
    if (result.counters.percolates)
      *result.counters.percolates += lowered_.percolates() - percolates;
    return result;
  }

  [[nodiscard]] Node next(Node node) const override { return states_[node].next; }

 private:
  struct State {
    Cost h;
    /// The weight of the arc to `next`, or to `support` while h is being lowered.
    Cost weight = 0;
    Node next = no_node;
    Node support = no_node;
    /// The number of the last search in which `goal_condition` followed `next` from this node.
    std::int64_t followed_in = 0;
  };

  State& state(Node node) {
    return states_.contains(node) ? states_[node]
                                  : states_.insert(node, {.h = estimate_.towards(goal_)(node)});
  }

  // The paper's GoalCondition: whether the `next` pointers lead from `node` to the goal along a
  // path whose cost is h. A walk that succeeds ends the search, so any earlier walk of this search
  // has failed, and a walk that meets one can fail at once.
  bool goal_condition(Node node) {
    while (node != goal_) {
      State& here = states_[node];
      if (here.next == no_node || std::exchange(here.followed_in, search_) == search_ ||
          here.h != states_[here.next].h + here.weight) {
        return false;
      }
      node = here.next;
    }
    return true;
  }

  [[gnu::flatten]] Replan search_from(Node agent) {
    const auto by_f = [this](Node node, Cost g) { return f_(tree_, node, g, state(node).h); };
    ++search_;
    last_start_ = agent;
    closed_.clear();
    for (tree_.start(agent, by_f); tree_.has_open(); tree_.expand_best(by_f)) {
      const Node best = tree_.best();
      if (goal_condition(best)) {
        const Cost cost = tree_.g(best) + states_[best].h;
        for (const Node node : closed_) states_[node].h = cost - tree_.g(node);
        build_path(best);
        return {.cost = cost, .counters = tree_.counters()};
      }
      closed_.push_back(best);
    }
    last_start_ = no_node;
    return {.counters = tree_.counters()};
  }

  void build_path(Node node) {
    ancestors_.clear();
    tree_.append_ancestors(node, ancestors_);
    for (const Node parent : ancestors_) {
      states_[parent].weight = tree_.g(node) - tree_.g(parent);
      states_[parent].next = std::exchange(node, parent);
    }
  }

  void forget_moves_up_to(Node agent) {
    for (Node node = last_start_; node != no_node && states_[node].h > state(agent).h;) {
      node = std::exchange(states_[node].next, no_node);
    }
  }

  Counters reestablish_consistency(std::span<const ArcChange> changes) {
    Counters work;
    const auto insert_state = [&](Node tail, Node head, Cost weight) {
      const Cost offer = weight + state(head).h;
      if (!states_.contains(tail) || states_[tail].h <= offer) return;
      states_[tail] = {.h = offer, .weight = weight, .support = head};
      lowered_.put({.key = offer}, tail);
      ++work.generated;
    };
    for (const ArcChange& arc : changes) {
      if (arc.after < arc.before) insert_state(arc.tail, arc.head, arc.after);
    }
    for (; !lowered_.empty(); ++work.expansions) {
      const Node node = lowered_.best().node;
      lowered_.pop();
      State& here = states_[node];
      if (states_[here.support].next != no_node) here.next = here.support;
      reversed_.for_each_arc(node,
                             [&](Node tail, Cost weight) { insert_state(tail, node, weight); });
    }
    return work;
  }

  Map reversed_;
  Tree tree_;
  Estimate estimate_;
  PlainF f_;
  ScratchArray<State> states_;
  IndexedHeap lowered_;
  std::vector<Node> closed_;
  Path ancestors_;
  Node goal_ = no_node;
  Node last_start_ = no_node;
  std::int64_t search_ = 0;
};

std::unique_ptr<Replanner> prepare_mpgaa(const Setup& setup) {
  return with_guided_trees<Keys::never_fall>(
      setup, chosen_heuristic(setup).as_bound(Direction::forward),
      [&](const auto& map, const auto& make_tree, auto estimate) -> std::unique_ptr<Replanner> {
        Mpgaa planner(map, make_tree(Direction::forward), std::move(estimate), Ties(setup));
        return std::make_unique<decltype(planner)>(std::move(planner));
      });
}

const Algorithms::Entry mpgaa_entry({
    .name = "mpgaa",
    .summary = "Forward A* that learns its heuristic, and stops where it meets an earlier path",
    .citation =
        "Hernández, Asín and Baier 2015, Reusing previously found A* paths for fast goal-directed "
        "navigation in dynamic terrain",
    .problem = "replanning",
    .promise = "optimal",
    .options = {heuristic_option(), Ties::by_g_option(), queue_option()},
    .assess = needs_consistency,
    .prepare = prepare_mpgaa,
});

}  // namespace
}  // namespace waymark
