#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/replanning/focus.hpp"
#include "algorithms/replanning/planner_queue.hpp"
#include "algorithms/replanning/replanner.hpp"
#include "algorithms/search/labels.hpp"
#include "algorithms/shortest_path/ties.hpp"

namespace waymark {

// LPA* and D* Lite are thin `Replanner`s around a `LifelongSearch`. LPA* searches forward: the root
// is the source, and the focus is the target. D* Lite searches backward: the root is the goal, and
// the focus is the moving agent.
//
// The search has three parts, which `StentzSearch` uses for D* too. A `PositiveMap` is the map
// without zero weights. A `Focus` holds the heuristic and the key modifier k_m. A `PlannerQueue` is
// the open list, around an `IndexedHeap` or `IndexedBuckets`, and counts the work.

/// The search that LPA* and D* Lite share, with the names of Koenig and Likhachev 2005, figure 9. g
/// estimates a node's distance from the root, and rhs is its one-step lookahead: the least sum of a
/// predecessor's g and the weight of its arc. A node is open while the two differ.
template <class Map, class Estimate, class Queue>
class LifelongSearch {
 public:
  LifelongSearch(const Setup& setup, const Map& map, Estimate estimate, Direction direction)
      : is_forward_(direction == Direction::forward),
        prefers_high_g_(Ties(setup).prefers_high_g()),
        outward_(is_forward_ ? map : map.reversed()),
        inward_(outward_.reversed()),
        focus_(std::move(estimate), outward_),
        // For a while, an rhs may be that of a path with one loop.
        g_(map.node_count(), 2 * outward_.weights().path_bound),
        rhs_(map.node_count(), 2 * outward_.weights().path_bound),
        open_(outward_, setup.observer, direction) {}

  void initialize(Node root, Node focus) {
    root_ = root;
    focus_.start_at(focus);
    open_.clear();
    g_.reset();
    rhs_.reset();
    set_rhs(root, 0);
  }

  void move_focus_to(Node node) {
    if (!focus_.move_to(node)) initialize(root_, node);
  }

  void update_edge_costs(std::span<const ArcChange> changes) {
    for (const ArcChange& change : changes) {
      const Node near = is_forward_ ? change.tail : change.head;
      const Node far = is_forward_ ? change.head : change.tail;
      const Cost near_g = g(near);
      if (change.after < change.before) {
        const Cost offer = near_g + outward_.scaled(change.after);
        if (offer < rhs(far)) set_rhs(far, offer);
      } else if (rhs(far) == near_g + outward_.scaled(change.before)) {
        set_rhs(far, best_neighbour(far).cost);
      }
    }
  }

  [[gnu::flatten]] Replan compute_shortest_path() {
    const Node focus = focus_.node();
    while (open_.find_best([this](Node node) { return calculate_key(node); })) {
      const auto [old_key, node] = open_.best();
      if (old_key >= key_of(g(focus), rhs(focus), focus_.k_m()) && rhs(focus) <= g(focus)) break;
      if (const Priority new_key = calculate_key(node); old_key < new_key) {
        open_.postpone_best(new_key);
      } else if (g(node) > rhs(node)) {
        expand_overconsistent(node);
      } else {
        expand_underconsistent(node);
      }
    }
    return {.cost = outward_.unscaled(rhs(focus)), .counters = open_.take_counters()};
  }

  /// Returns the next node on a shortest path to the root. `node` must lie on the path that this
  /// function gives from the focus.
  [[nodiscard]] Node towards_root(Node node) const { return best_neighbour(node).node; }

 private:
  struct Offer {
    Cost cost;
    Node node;
  };

  [[nodiscard]] Cost g(Node node) const { return g_.open_g(node); }
  [[nodiscard]] Cost rhs(Node node) const { return rhs_.open_g(node); }

  [[nodiscard]] Offer best_neighbour(Node node) const {
    Offer best{.cost = infinite_cost, .node = no_node};
    inward_.for_each_arc(node, [&](Node neighbour, Cost weight) {
      const Cost cost = weight + g(neighbour);
      best.node = cost < best.cost ? neighbour : best.node;
      best.cost = std::min(cost, best.cost);
    });
    return best;
  }

  // Ties may be broken towards the higher g only among overconsistent nodes, whose g will fall.
  // Underconsistent nodes with the same key must be expanded first.
  [[nodiscard]] Priority key_of(Cost g, Cost rhs, Cost h) const {
    const Cost least = std::min(g, rhs);
    return {.key = least + h, .tie = prefers_high_g_ && rhs <= g ? infinite_cost - least : least};
  }

  [[nodiscard]] Priority calculate_key(Node node) const {
    return key_of(g(node), rhs(node), focus_(node));
  }

  void update_vertex(Node node, Cost rhs) {
    if (const Cost own_g = g(node); own_g != rhs) {
      open_.put(key_of(own_g, rhs, focus_(node)), node);
    } else if (open_.contains(node)) {
      open_.remove(node);
    }
  }

  void set_rhs(Node node, Cost cost) {
    rhs_.open_or_forget(node, cost);
    update_vertex(node, cost);
  }

  void expand_overconsistent(Node node) {
    const Cost cost = rhs(node);
    open_.count_expansion(node, cost);
    g_.open(node, cost);
    open_.pop();
    outward_.for_each_arc_if(node, rhs_.improvement_from(cost), [&](Node far, Cost weight) {
      outward_.original().prefetch(node, far, g_.array(), rhs_.array());
      rhs_.open(far, cost + weight);
      update_vertex(far, cost + weight);
    });
  }

  void expand_underconsistent(Node node) {
    const Cost old_g = g(node);
    open_.count_expansion(node, old_g);
    g_.open_or_forget(node, infinite_cost);
    open_.pop();
    update_vertex(node, rhs(node));
    outward_.for_each_arc_if(
        node, [&](Node far, Cost weight) { return rhs(far) == old_g + weight && far != node; },
        [&](Node far, Cost) { set_rhs(far, best_neighbour(far).cost); });
  }

  bool is_forward_;
  bool prefers_high_g_;
  PositiveMap<Map> outward_;
  PositiveMap<Map> inward_;
  Focus<Estimate> focus_;
  Labels g_;
  Labels rhs_;
  PlannerQueue<Queue> open_;
  Node root_ = no_node;
};

}  // namespace waymark
