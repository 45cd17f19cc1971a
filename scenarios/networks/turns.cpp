#include "scenarios/networks/turns.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include "scenarios/input_error.hpp"
#include "scenarios/networks/turn_automaton.hpp"

namespace waymark {
namespace {

using State = TurnAutomaton::State;

// The states in which a route may leave a junction, sorted. Ending there counts as one of them.
using Exits = std::vector<State>;
constexpr State end_of_route = std::numeric_limits<State>::max();

// The copies of one junction, numbered from 0, and the zero-weight arcs between them.
//
// Each distinct set of exits has a copy, from which exactly one path leads to each of those exits.
// A copy passes through that of its largest subset, so that a simple path of the graph can seldom
// come back to a junction for a turn that it could have made the first time.
class Copies {
 public:
  Copies(std::vector<Exits> sets, const Exits& from_source) : sets_(std::move(sets)) {
    sets_.push_back(from_source);
    std::ranges::sort(sets_, is_smaller);
    sets_.erase(std::ranges::unique(sets_).begin(), sets_.end());
    count_ = sets_.size();
    std::map<State, std::vector<std::size_t>> users;
    for (std::size_t set = 0; set < sets_.size(); ++set) {
      for (const State exit : exits_beyond_a_subset(set)) users[exit].push_back(set);
    }
    // Exits that several sets need get a copy of their own, so that no road has to be copied.
    std::map<std::vector<std::size_t>, std::size_t> shared;
    for (const auto& [exit, own] : users) {
      const auto [copy, is_new] = shared.try_emplace(own, own.size() == 1 ? own[0] : count_);
      holders_[exit] = copy->second;
      if (!is_new || own.size() == 1) continue;
      for (const std::size_t set : own) turns_.emplace_back(set, count_);
      ++count_;
    }
    put_in_order(set_of(from_source), holders_[end_of_route]);
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::size_t entry_for(const Exits& exits) const { return numbers_[set_of(exits)]; }

  template <class Visit>
  void for_each_exit(Visit visit) const {
    for (const auto& [exit, holder] : holders_) {
      if (exit != end_of_route) visit(exit, numbers_[holder]);
    }
  }

  template <class Visit>
  void for_each_turn(Visit visit) const {
    for (const auto& [from, to] : turns_) visit(numbers_[from], numbers_[to]);
  }

 private:
  static bool is_smaller(const Exits& one, const Exits& other) {
    return one.size() != other.size() ? one.size() < other.size() : one < other;
  }

  [[nodiscard]] std::size_t set_of(const Exits& exits) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(sets_, exits, is_smaller) -
                                    sets_.begin());
  }

  // Joins a set to its largest subset, if it has one, and returns the exits that remain.
  Exits exits_beyond_a_subset(std::size_t set) {
    for (std::size_t subset = set; subset-- > 0;) {
      if (!std::ranges::includes(sets_[set], sets_[subset])) continue;
      turns_.emplace_back(set, subset);
      Exits rest;
      std::ranges::set_difference(sets_[set], sets_[subset], std::back_inserter(rest));
      return rest;
    }
    return sets_[set];
  }

  // A graph finds the copy where routes start as the first, and that where they end as the last.
  void put_in_order(std::size_t source, std::size_t target) {
    numbers_.resize(count_);
    for (std::size_t copy = 0, next = 1; copy < count_; ++copy) {
      if (copy != source) numbers_[copy] = copy == target ? count_ - 1 : next++;
    }
  }

  std::vector<Exits> sets_;
  std::size_t count_;
  std::map<State, std::size_t> holders_;
  std::vector<std::pair<std::size_t, std::size_t>> turns_;
  std::vector<std::size_t> numbers_;
};

class JunctionCopier {
 public:
  JunctionCopier(const GraphParts& parts, const TurnRules& rules)
      : parts_(&parts),
        rules_(&rules),
        automaton_(parts.arcs.size(), rules.restrictions),
        tails_(parts.arcs.size()),
        heads_(automaton_.state_count()) {
    tails_.resize(automaton_.state_count(), no_copy);
    std::vector<bool> is_restricted(parts.node_count);
    for (const TurnRestriction& restriction : rules.restrictions) {
      for (const ArcIndex arc : std::span(restriction.arcs).first(restriction.arcs.size() - 1))
        is_restricted[index_of(parts.arcs[arc].head)] = true;
    }
    const auto is_concerned = [&](Node node) {
      return is_restricted[index_of(node)] || rules.passages[index_of(node)] != Passage::free;
    };
    for (State state = 0; state < automaton_.state_count(); ++state) {
      const Arc& arc = arc_of(state);
      if (automaton_.is_reachable(state) && is_concerned(arc.head))
        junctions_[arc.head].entries.push_back(state);
      if (state < parts.arcs.size() && is_concerned(arc.tail))
        junctions_[arc.tail].exits.push_back(state);
    }
  }

  GraphParts copied() && {
    std::vector<std::size_t> first_copy(parts_->node_count);
    auto junction = junctions_.begin();
    for (std::size_t index = 0; index < parts_->node_count; ++index) {
      first_copy[index] = result_.ids.size();
      const bool is_concerned = junction != junctions_.end() && junction->first == node_at(index);
      const std::size_t count = is_concerned ? copy(node_at(index), (junction++)->second) : 1;
      result_.ids.insert(result_.ids.end(), count, parts_->ids[index]);
      if (!parts_->points.empty())
        result_.points.insert(result_.points.end(), count, parts_->points[index]);
    }
    for (State state = 0; state < automaton_.state_count(); ++state) {
      if (tails_[state] == no_copy) continue;
      const Arc& arc = arc_of(state);
      result_.arcs.push_back({.tail = node_at(first_copy[index_of(arc.tail)] + tails_[state]),
                              .head = node_at(first_copy[index_of(arc.head)] + heads_[state]),
                              .weight = arc.weight});
    }
    return std::move(result_);
  }

 private:
  // A state of several arcs leaves no copy if a rule keeps every route out of it.
  static constexpr std::uint32_t no_copy = std::numeric_limits<std::uint32_t>::max();

  struct Junction {
    std::vector<State> entries;
    /// The arcs that leave the junction, all of which a route that starts there may take.
    Exits exits;
  };

  [[nodiscard]] const Arc& arc_of(State state) const {
    return parts_->arcs[automaton_.arc_of(state)];
  }

  [[nodiscard]] Exits exits_after(State entry, const Junction& junction, Passage passage) const {
    Exits exits{end_of_route};
    if (passage == Passage::none) return exits;
    for (const ArcIndex arc : junction.exits) {
      const bool is_u_turn = parts_->arcs[arc].head == arc_of(entry).tail;
      if (passage == (is_u_turn ? Passage::no_u_turn : Passage::only_u_turn)) continue;
      if (const std::optional<State> next = automaton_.next(entry, arc)) exits.push_back(*next);
    }
    std::ranges::sort(exits);
    return exits;
  }

  // Notes the copy at which each arc enters or leaves, and returns the number of copies.
  std::size_t copy(Node node, const Junction& junction) {
    const Passage passage = rules_->passages[index_of(node)];
    if (passage != Passage::none &&
        std::max(junction.entries.size(), junction.exits.size()) > most_arcs_at_a_restriction) {
      reject("node {} has a restriction or a barrier, and more than {} ways in or out",
             parts_->ids[index_of(node)], most_arcs_at_a_restriction);
    }
    std::vector<Exits> sets(junction.entries.size());
    std::ranges::transform(junction.entries, sets.begin(),
                           [&](State entry) { return exits_after(entry, junction, passage); });
    Exits from_source = junction.exits;
    from_source.push_back(end_of_route);

    const Copies copies(sets, from_source);
    for (std::size_t index = 0; const State entry : junction.entries)
      heads_[entry] = static_cast<std::uint32_t>(copies.entry_for(sets[index++]));
    copies.for_each_exit(
        [&](State exit, std::size_t number) { tails_[exit] = static_cast<std::uint32_t>(number); });
    copies.for_each_turn([&, first = result_.ids.size()](std::size_t from, std::size_t to) {
      result_.arcs.push_back(
          {.tail = node_at(first + from), .head = node_at(first + to), .weight = 0});
    });
    return copies.count();
  }

  const GraphParts* parts_;
  const TurnRules* rules_;
  TurnAutomaton automaton_;
  std::map<Node, Junction> junctions_;
  /// For each state, which copy of its arc's tail it leaves, and which of its head it enters.
  std::vector<std::uint32_t> tails_;
  std::vector<std::uint32_t> heads_;
  GraphParts result_;
};

}  // namespace

void copy_junctions(GraphParts& parts, const TurnRules& rules) {
  GraphParts copied = JunctionCopier(parts, rules).copied();
  if (std::ssize(copied.ids) > max_nodes || std::ssize(copied.arcs) > max_arcs) {
    reject("with the copies of its junctions, the graph has over {} nodes or {} arcs", max_nodes,
           max_arcs);
  }
  parts.node_count = copied.ids.size();
  parts.ids = std::move(copied.ids);
  parts.points = std::move(copied.points);
  parts.arcs = std::move(copied.arcs);
}

}  // namespace waymark
