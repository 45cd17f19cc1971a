#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "scenarios/reference/reference_solver.hpp"

namespace waymark::test {

/// Every step of a search.
struct Trace final : Observer {
  struct Step {
    Direction direction;
    Node node;
    Cost g;
    Cost key = 0;
    /// The number of expansions up to and with this step.
    std::size_t time = 0;
  };

  std::vector<Step> generations;
  std::vector<Step> all_expansions;
  Answer answer;

  void generated(Direction direction, Node node, Node /*parent*/, Cost g,
                 Priority priority) override {
    generations.push_back({direction, node, g, priority.key, all_expansions.size()});
  }
  void expanded(Direction direction, Node node, Cost g) override {
    all_expansions.push_back({direction, node, g});
  }

  /// Each node with its g.
  [[nodiscard]] std::vector<std::pair<Node, Cost>> expansions(Direction direction) const {
    std::vector<std::pair<Node, Cost>> own;
    for (const Step& step : all_expansions) {
      if (step.direction == direction) own.emplace_back(step.node, step.g);
    }
    return own;
  }

  [[nodiscard]] std::vector<Node> order() const {
    std::vector<Node> nodes;
    nodes.reserve(all_expansions.size());
    for (const Step& step : all_expansions) nodes.push_back(step.node);
    return nodes;
  }

  /// The last step of each node that is open after so many expansions.
  [[nodiscard]] std::map<Node, Step> open_after(std::size_t time,
                                                Direction direction = Direction::forward) const {
    std::map<Node, Step> open;
    for (const Step& step : generations) {
      if (step.direction == direction && step.time <= time) open.insert_or_assign(step.node, step);
    }
    for (std::size_t index = 0; index < time; ++index) {
      const Step& step = all_expansions[index];
      if (step.direction == direction && open.contains(step.node) &&
          open.at(step.node).time <= index)
        open.erase(step.node);
    }
    return open;
  }
};

inline Trace trace_of(const Algorithm& algorithm, const AnyMap& map, const Options& options,
                      Query query) {
  Trace trace;
  trace.answer.f_tally = FTally(ReferenceSolver(map).distance(query));
  algorithm.prepare({.map = map, .options = options, .observer = &trace})
      ->solve(query, trace.answer);
  return trace;
}

inline Trace trace_of(const std::string& name, const AnyMap& map,
                      const std::map<std::string, std::string>& given, Query query) {
  const Algorithm& algorithm = Algorithms::find(name);
  return trace_of(algorithm, map, Options(algorithm.options, given), query);
}

}  // namespace waymark::test
