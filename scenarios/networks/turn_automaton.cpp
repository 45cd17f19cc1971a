#include "scenarios/networks/turn_automaton.hpp"

#include <algorithm>
#include <numeric>

namespace waymark {

TurnAutomaton::TurnAutomaton(std::size_t arc_count,
                             const std::vector<TurnRestriction>& restrictions)
    : arc_count_(arc_count) {
  for (const auto& [arcs, is_mandatory] : restrictions) {
    State state = arcs[0];
    for (std::size_t step = 1; step < arcs.size(); ++step) {
      if (is_mandatory) {
        std::optional<ArcIndex>& only = mandatory_.try_emplace(state, arcs[step]).first->second;
        if (only != arcs[step]) only.reset();
      }
      if (step + 1 < arcs.size()) state = child(state, arcs[step], step + 1);
    }
    if (!is_mandatory) forbidden_.emplace(state, arcs.back());
  }

  // A state's suffix is shorter than it is, so the states are completed from the shortest up.
  std::vector<std::size_t> order(longer_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return longer_[index].length; });
  for (const std::size_t index : order) {
    Longer& own = longer_[index];
    own.is_reachable = is_reachable(own.parent) && next(own.parent, own.arc);
    if (!own.is_reachable) continue;
    own.suffix = own.parent < arc_count_
                     ? own.arc
                     : next(longer_[own.parent - arc_count_].suffix, own.arc).value_or(own.arc);
  }
}

TurnAutomaton::State TurnAutomaton::child(State parent, ArcIndex arc, std::size_t length) {
  const auto [found, is_new] =
      children_.try_emplace({parent, arc}, static_cast<State>(state_count()));
  if (is_new) longer_.push_back({.parent = parent, .arc = arc, .length = length});
  return found->second;
}

std::optional<TurnAutomaton::State> TurnAutomaton::next(State state, ArcIndex arc) const {
  std::optional<State> longest;
  for (;; state = longer_[state - arc_count_].suffix) {
    const auto only = mandatory_.find(state);
    if (forbidden_.contains({state, arc}) || (only != mandatory_.end() && only->second != arc))
      return std::nullopt;
    if (const auto found = children_.find({state, arc}); !longest && found != children_.end())
      longest = found->second;
    if (state < arc_count_) return longest.value_or(arc);
  }
}

}  // namespace waymark
