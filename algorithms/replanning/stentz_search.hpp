#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/maps/scratch_array.hpp"
#include "algorithms/replanning/focus.hpp"
#include "algorithms/replanning/planner_queue.hpp"
#include "algorithms/replanning/replanner.hpp"

namespace waymark {

/// Focussed D*, with the names of Stentz 1995. With an estimate of zero, it is the D* of 1994.
///
/// h is a state's cost to the goal, and not a heuristic. b is its backpointer, the next state
/// towards the goal, and k is the least h that it has had since it was opened. An open state is a
/// RAISE state if k < h, and otherwise a LOWER state.
template <class Map, class Estimate, class Queue>
class StentzSearch final : public Replanner {
 public:
  StentzSearch(const Setup& setup, const Map& map, Estimate estimate)
      : onward_(map),
        backward_(onward_.reversed()),
        robot_(std::move(estimate), onward_),
        states_(map.node_count()),
        open_(onward_, setup.observer, Direction::backward) {}

  Replan start(Query query) override {
    goal_ = query.target;
    robot_.start_at(query.source);
    states_.clear();
    open_.clear();
    insert(goal_, 0, no_node);
    return propagate();
  }

  Replan replan(Node agent, std::span<const ArcChange> changes) override {
    if (!robot_.move_to(agent)) return start({.source = agent, .target = goal_});
    for (const ArcChange& change : changes) modify_cost(change);
    return propagate();
  }

  [[nodiscard]] Node next(Node node) const override { return states_[node].b; }

 private:
  struct State {
    Cost h;
    Cost k;
    Node b;
  };

  [[nodiscard]] bool is_new(Node x) const { return !states_.contains(x); }
  [[nodiscard]] bool is_closed(Node x) const { return !is_new(x) && !open_.contains(x); }
  [[nodiscard]] Cost h(Node x) const { return is_new(x) ? infinite_cost : states_[x].h; }

  [[nodiscard]] Priority value(Node x, Cost cost) const {
    return {.key = cost + robot_(x), .tie = cost};
  }

  void insert(Node x, Cost new_h, Node b) {
    const Cost k = std::min(open_.contains(x) ? states_[x].k : h(x), new_h);
    if (k == infinite_cost) return;
    states_.insert(x, {.h = new_h, .k = k, .b = b});
    open_.put(value(x, k), x);
  }

  void reopen(Node x) { insert(x, states_[x].h, states_[x].b); }

  // The paper gives a blocked arc a huge cost. Here such an arc is missing from the map, so
  // expanding its head would not find its tail. The tail is therefore raised at once.
  void modify_cost(const ArcChange& arc) {
    if (arc.after != infinite_cost) {
      if (is_closed(arc.head)) reopen(arc.head);
    } else if (!is_new(arc.tail) && states_[arc.tail].b == arc.head) {
      insert(arc.tail, infinite_cost, no_node);
    }
  }

  [[gnu::flatten]] Replan propagate() {
    const Node robot = robot_.node();
    const auto value_of = [this](Node x) { return value(x, states_[x].k); };
    while (open_.find_best(value_of) && open_.best().priority < value(robot, h(robot))) {
      const auto [old_value, x] = open_.best();
      if (const Priority new_value = value_of(x); old_value < new_value) {
        open_.postpone_best(new_value);
      } else {
        process_state(x, new_value);
      }
    }
    return {.cost = onward_.unscaled(h(robot)), .counters = open_.take_counters()};
  }

  void process_state(Node x, Priority least) {
    const State& state = states_[x];
    const Cost old_k = state.k;
    open_.count_expansion(x, state.h);
    open_.pop();
    if (old_k < state.h) lower_by_optimal_neighbours(x, least);
    if (old_k == state.h) {
      expand_lower_state(x);
    } else {
      expand_raise_state(x, least);
    }
  }

  void lower_by_optimal_neighbours(Node x, Priority least) {
    State& state = states_[x];
    onward_.for_each_arc(x, [&](Node y, Cost weight) {
      if (h(y) + weight < state.h && value(y, h(y)) <= least) {
        state.h = h(y) + weight;
        state.b = y;
      }
    });
  }

  void expand_lower_state(Node x) {
    backward_.for_each_arc(x, [&](Node y, Cost weight) {
      const Cost offer = states_[x].h + weight;
      if (offer < h(y) || (states_[y].b == x && offer != h(y))) insert(y, offer, x);
    });
  }

  void expand_raise_state(Node x, Priority least) {
    const Cost own = states_[x].h;
    backward_.for_each_arc(x, [&](Node y, Cost weight) {
      const Cost offer = std::min(own + weight, infinite_cost);
      if (is_new(y) || (states_[y].b == x && offer != h(y))) {
        insert(y, offer, x);
      } else if (offer < h(y) && is_closed(x)) {
        reopen(x);
      }
    });
    onward_.for_each_arc(x, [&](Node y, Cost weight) {
      if (h(y) + weight < own && states_[y].b != x && is_closed(y) && least < value(y, h(y))) {
        reopen(y);
      }
    });
  }

  PositiveMap<Map> onward_;
  PositiveMap<Map> backward_;
  Focus<Estimate> robot_;
  ScratchArray<State> states_;
  PlannerQueue<Queue> open_;
  Node goal_ = no_node;
};

}  // namespace waymark
