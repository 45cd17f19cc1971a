#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "scenarios/networks/turns.hpp"

namespace waymark {

/// Follows a route arc by arc, and knows which arcs the restrictions allow next. It matches them as
/// Aho and Corasick's automaton matches words, so restrictions may overlap in any way.
///
/// A state is the longest end of the route so far with which some restriction begins, or else just
/// its last arc. The states of single arcs have the numbers of those arcs.
class TurnAutomaton {
 public:
  using State = std::uint32_t;

  TurnAutomaton(std::size_t arc_count, const std::vector<TurnRestriction>& restrictions);

  [[nodiscard]] std::size_t state_count() const { return arc_count_ + longer_.size(); }

  /// The arc by which a route enters the state.
  [[nodiscard]] ArcIndex arc_of(State state) const {
    return state < arc_count_ ? state : longer_[state - arc_count_].arc;
  }

  /// Whether a route can be in the state without having broken a restriction.
  [[nodiscard]] bool is_reachable(State state) const {
    return state < arc_count_ || longer_[state - arc_count_].is_reachable;
  }

  /// The state after `arc`, or nothing if that arc is forbidden here.
  [[nodiscard]] std::optional<State> next(State state, ArcIndex arc) const;

 private:
  /// A state of two arcs or more.
  struct Longer {
    State parent;
    ArcIndex arc;
    std::size_t length;
    /// The state of its longest proper suffix.
    State suffix = 0;
    bool is_reachable = false;
  };

  State child(State parent, ArcIndex arc, std::size_t length);

  std::size_t arc_count_;
  std::vector<Longer> longer_;
  std::map<std::pair<State, ArcIndex>, State> children_;
  std::set<std::pair<State, ArcIndex>> forbidden_;
  /// The arc that must follow a state. If two restrictions disagree on it, no arc may.
  std::map<State, std::optional<ArcIndex>> mandatory_;
};

}  // namespace waymark
