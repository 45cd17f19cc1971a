// The copies of junctions, against a brute-force search over the arcs of the original graph.

#include "scenarios/networks/turns.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "scenarios/random.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_walk = 6;

// A route as the ids that it passes, with its cost.
using WalkedRoute = std::pair<std::vector<NodeId>, Cost>;

struct RestrictedGraph {
  GraphParts parts;
  TurnRules rules;

  [[nodiscard]] std::vector<ArcIndex> arcs_from(Node node) const {
    std::vector<ArcIndex> found;
    for (ArcIndex arc = 0; arc < parts.arcs.size(); ++arc) {
      if (parts.arcs[arc].tail == node) found.push_back(arc);
    }
    return found;
  }

  // Whether the last arc of a walk breaks no rule.
  [[nodiscard]] bool allows(std::span<const ArcIndex> walk) const {
    if (walk.size() == 1) return true;
    const Arc& last = parts.arcs[walk.back()];
    const bool is_u_turn = parts.arcs[walk[walk.size() - 2]].tail == last.head;
    const Passage passage = rules.passages[index_of(last.tail)];
    if (passage == Passage::none ||
        passage == (is_u_turn ? Passage::no_u_turn : Passage::only_u_turn))
      return false;
    for (const auto& [arcs, is_mandatory] : rules.restrictions) {
      for (std::size_t length = 2; length <= std::min(arcs.size(), walk.size()); ++length) {
        if (!std::ranges::equal(walk.last(length).first(length - 1),
                                std::span(arcs).first(length - 1)))
          continue;
        const bool goes_on = walk.back() == arcs[length - 1];
        if (is_mandatory ? !goes_on : goes_on && length == arcs.size()) return false;
      }
    }
    return true;
  }
};

RestrictedGraph random_restricted_graph(Random& random) {
  RestrictedGraph graph{.parts = {.node_count = 3 + random.below(4)}, .rules = {}};
  for (std::size_t tail = 0; tail < graph.parts.node_count; ++tail) {
    graph.parts.ids.push_back(static_cast<NodeId>(10 * tail));
    graph.rules.passages.push_back(random.chance(0.6) ? Passage::free
                                                      : static_cast<Passage>(random.below(4)));
    for (std::size_t head = 0; head < graph.parts.node_count; ++head) {
      if (head != tail && random.chance(0.55)) {
        graph.parts.arcs.push_back(
            {node_at(tail), node_at(head), static_cast<Cost>(random.below(9))});
      }
    }
  }
  for (std::size_t left = graph.parts.arcs.empty() ? 0 : random.below(12); left > 0; --left) {
    std::vector<ArcIndex> arcs{static_cast<ArcIndex>(random.below(graph.parts.arcs.size()))};
    for (std::size_t more = 1 + random.below(4); more > 0; --more) {
      const std::vector<ArcIndex> onward = graph.arcs_from(graph.parts.arcs[arcs.back()].head);
      if (!onward.empty()) arcs.push_back(onward[random.below(onward.size())]);
    }
    if (arcs.size() > 1) graph.rules.restrictions.push_back({arcs, random.chance(0.25)});
  }
  return graph;
}

std::vector<WalkedRoute> allowed_routes(const RestrictedGraph& graph) {
  std::vector<WalkedRoute> routes;
  std::vector<std::vector<ArcIndex>> walks(graph.parts.arcs.size());
  for (ArcIndex arc = 0; arc < walks.size(); ++arc) walks[arc] = {arc};
  while (!walks.empty()) {
    const std::vector<ArcIndex> walk = std::move(walks.back());
    walks.pop_back();
    if (!graph.allows(walk)) continue;
    WalkedRoute& route = routes.emplace_back(
        std::vector{graph.parts.ids[index_of(graph.parts.arcs[walk[0]].tail)]}, 0);
    for (const ArcIndex arc : walk) {
      route.first.push_back(graph.parts.ids[index_of(graph.parts.arcs[arc].head)]);
      route.second += graph.parts.arcs[arc].weight;
    }
    if (walk.size() == longest_walk) continue;
    for (const ArcIndex arc : graph.arcs_from(graph.parts.arcs[walk.back()].head))
      walks.emplace_back(walk).push_back(arc);
  }
  std::ranges::sort(routes);
  return routes;
}

// Every walk from the copy where routes start to one where they end. A route that two walks stand
// for is listed twice.
std::vector<WalkedRoute> routes_in_copies(const Graph& graph) {
  std::vector<WalkedRoute> routes;
  std::vector<std::pair<Node, WalkedRoute>> walks;
  for (std::size_t index = 0; index < graph.node_count(); ++index) {
    const Node node = node_at(index);
    if (graph.as_source(node) == node)
      walks.emplace_back(node, WalkedRoute{{graph.id_of(node)}, 0});
  }
  while (!walks.empty()) {
    const Node node = walks.back().first;
    const WalkedRoute route = std::move(walks.back().second);
    walks.pop_back();
    if (route.first.size() > longest_walk + 1) continue;
    if (route.first.size() > 1 && graph.as_target(node) == node) routes.push_back(route);
    graph.for_each_arc(node, [&](Node head, Cost weight) {
      WalkedRoute& longer = walks.emplace_back(head, route).second;
      longer.second += weight;
      if (graph.id_of(head) != graph.id_of(node)) longer.first.push_back(graph.id_of(head));
    });
  }
  std::ranges::sort(routes);
  return routes;
}

TEST(CopiedJunctions, HaveEachAllowedRouteExactlyOnce) {
  Random random(15);
  int changed_by_restrictions = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const RestrictedGraph original = random_restricted_graph(random);
    const auto routes_under = [&](const TurnRules& rules) {
      GraphParts parts = original.parts;
      copy_junctions(parts, rules);
      return routes_in_copies(Graph(std::move(parts)));
    };
    const std::vector<WalkedRoute> allowed = allowed_routes(original);
    ASSERT_EQ(routes_under(original.rules), allowed) << "in trial " << trial;
    // Copies that ignore the restrictions must fail, or the comparison would prove nothing.
    if (trial < 100 && routes_under({.passages = original.rules.passages}) != allowed)
      ++changed_by_restrictions;
  }
  EXPECT_GT(changed_by_restrictions, 50);
}

TEST(CopiedJunctions, AreOnlyThoseThatARuleConcerns) {
  GraphParts parts{.node_count = 4,
                   .arcs = {{Node{0}, Node{1}, 5}, {Node{1}, Node{2}, 5}, {Node{1}, Node{3}, 5}},
                   .ids = {1, 2, 3, 4}};
  copy_junctions(parts,
                 {.passages = std::vector(4, Passage::free), .restrictions = {{.arcs = {0, 1}}}});
  EXPECT_EQ(parts.ids, (std::vector<NodeId>{1, 2, 2, 3, 4}));
  EXPECT_EQ(std::ranges::count(parts.arcs, 5, &Arc::weight), 3);
}

}  // namespace
}  // namespace waymark
