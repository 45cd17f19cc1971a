#include "algorithms/ch/witness_search.hpp"

#include <algorithm>
#include <variant>

namespace waymark {
namespace {

// A witness search gives up when it has generated more nodes than this. Giving up is safe, because
// it can only add a shortcut that is not needed.
constexpr std::int64_t most_generated = 1000;

// On a grid, the distance that ignores obstacles is a heuristic for the witness search. Other maps
// get none.
std::optional<MoveDistance> open_distance_on(const Grid& grid) {
  const GridRules& rules = grid.rules();
  return MoveDistance(grid, rules.diagonals ? rules.costs.diagonal : 2 * rules.costs.straight);
}
std::optional<MoveDistance> open_distance_on(const auto& /*map*/) { return std::nullopt; }

}  // namespace

WitnessSearch::WitnessSearch(const ShrinkingGraph& graph, const AnyMap& map)
    : scope_{.graph = &graph}, tree_(View{&scope_}, Heap()) {
  scope_.open_distance = std::visit([](const auto& typed) { return open_distance_on(typed); }, map);
}

std::span<const Shortcut> WitnessSearch::shortcuts_for(Node node, std::size_t most_shortcuts) {
  scope_.avoided = node;
  shortcuts_.clear();
  const std::size_t count = scope_.graph->in(node).size();
  for (std::size_t from = 0; from < count && shortcuts_.size() <= most_shortcuts; ++from) {
    search_from(from);
  }
  return shortcuts_;
}

[[gnu::flatten]] void WitnessSearch::search_from(std::size_t from) {
  const ShrinkingGraph& graph = *scope_.graph;
  const std::span<const Link> ins = graph.in(scope_.avoided);
  const std::span<const Link> outs = graph.out(scope_.avoided);
  const Link in = ins[from];
  const std::size_t count = graph.is_symmetric() ? from : outs.size();
  if (count == 0) return;

  // A path that costs more than the path bound is no shortest path, and needs no shortcut. Staying
  // within the bound also keeps sums from overflowing.
  const auto is_needed = [&](Cost through) { return through <= graph.weights().path_bound; };
  scope_.target = no_node;
  scope_.allowance = std::min(in.weight + outs[count - 1].weight, graph.weights().path_bound);
  tree_.start(in.other, by_distance);
  tree_.has_open();
  tree_.expand_best(by_distance);
  undecided_.clear();
  // The most expensive path goes first, so that whatever its search prunes is of no use to a later
  // one either.
  for (std::size_t to = count; to-- > 0;) {
    const Cost through = in.weight + outs[to].weight;
    if (is_needed(through) && !has_short_witness(outs[to].other, through)) undecided_.push_back(to);
  }

  for (const std::size_t to : undecided_) {
    const Node head = outs[to].other;
    const Cost through = in.weight + outs[to].weight;
    if (scope_.open_distance ? astar_finds_witness(*scope_.open_distance, in.other, head, through)
                             : dijkstra_finds_witness(head, through))
      continue;
    shortcuts_.push_back({.in = in, .out = outs[to]});
    if (graph.is_symmetric()) shortcuts_.push_back({.in = ins[to], .out = outs[from]});
  }
}

bool WitnessSearch::has_short_witness(Node head, Cost limit) const {
  return tree_.g(head) <= limit ||
         std::ranges::any_of(scope_.graph->in(head), [&](const Link& last) {
           return tree_.g(last.other) + last.weight <= limit;
         });
}

Cost WitnessSearch::lightest_last_arc(Node head) const {
  if (scope_.graph->is_in_core(head)) return 0;
  for (const Link& link : scope_.graph->in(head)) {
    if (link.other != scope_.avoided) return link.weight;
  }
  return infinite_cost;
}

bool WitnessSearch::dijkstra_finds_witness(Node head, Cost limit) {
  const Cost last_arc = lightest_last_arc(head);
  while (tree_.g(head) > limit) {
    if (tree_.counters().generated > most_generated) return false;
    if (!tree_.has_open() || tree_.best_key() + last_arc > limit) return false;
    scope_.allowance = limit - tree_.best_key();
    tree_.expand_best(by_distance);
  }
  return true;
}

bool WitnessSearch::astar_finds_witness(const MoveDistance& distance, Node tail, Node head,
                                        Cost limit) {
  const auto order = by_g_plus(distance.towards(head));
  scope_.target = head;
  tree_.start(tail, order);
  while (!tree_.is_reached(head)) {
    if (tree_.counters().generated > most_generated || !tree_.has_open()) return false;
    scope_.allowance = limit - tree_.g(tree_.best());
    tree_.expand_best(order);
  }
  return true;
}

}  // namespace waymark
