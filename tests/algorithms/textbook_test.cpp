// The order of expansion and every counter, against a search written with no thought for speed.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <tuple>

#include "algorithms/heuristics/heuristic.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/small_maps.hpp"
#include "tests/support/trace.hpp"

namespace waymark::test {
namespace {

constexpr std::array<Cell, 8> documented_moves{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

std::vector<Node> successors_of(const SmallMap& small, Node tail) {
  std::vector<Node> heads = small.nodes;
  if (const auto* grid = std::get_if<Grid>(&small.map)) {
    heads.clear();
    const Cell from = grid->cell_of(tail);
    for (const Cell move : documented_moves)
      heads.push_back(grid->node_of({from.x + move.x, from.y + move.y}));
  }
  std::erase_if(heads, [&](Node head) { return !small.arcs.contains({tail, head}); });
  return heads;
}

bool faces(const Grid& grid, Node tail, Node head, Node target) {
  const auto bearing = [&](Node node) {
    return std::atan2(grid.cell_of(node).y - grid.cell_of(tail).y,
                      grid.cell_of(node).x - grid.cell_of(tail).x);
  };
  return std::cos(bearing(head) - bearing(target)) > std::cos(3 * std::numbers::pi / 8);
}

class Textbook {
 public:
  Textbook(const std::string& name, const SmallMap& small, const Setup& setup, Query query)
      : small_(&small),
        query_(query),
        options_(setup.options),
        heuristic_(options_.has("heuristic")
                       ? chosen_heuristic(setup)
                       : Heuristic{.name = "", .estimate = IndirectEstimate::of(NoEstimate{})}),
        estimate_(heuristic_.indirect()),
        is_greedy_(name == "best-first"),
        reopen_(choice_or("reopen", "no")) {
    if (reopen_ == "auto") reopen_ = heuristic_.is_consistent ? "no" : "yes";
  }

  Counters work{.queue_peak = 1};
  std::vector<std::pair<Node, Cost>> expansions;
  std::int64_t below_optimal = 0;

  [[nodiscard]] Cost h(Node node) const { return estimate_.towards(query_.target)(node); }

  void search() {
    offer(query_.source, 0);
    while (!open_.empty()) {
      const Node node = std::ranges::min_element(open_, {}, [&](const auto& entry) {
                          return rank(entry.first);
                        })->first;
      if (node == query_.target) break;
      expand(node);
    }
  }

 private:
  /// What an open node is ranked by.
  struct Arrival {
    Cost g;
    std::int64_t time;
  };

  [[nodiscard]] std::string choice_or(const std::string& name, const std::string& other) const {
    return options_.has(name) ? options_.choice(name) : other;
  }

  // In eighths, which is exact for the weights that are tested.
  [[nodiscard]] __int128_t key(Node node, Cost g) const {
    const auto eighths =
        static_cast<int>(8 * (options_.has("weight") ? options_.real("weight") : 1));
    return (is_greedy_ ? 0 : __int128_t{8} * g) + (__int128_t{eighths} * h(node));
  }

  [[nodiscard]] std::tuple<__int128_t, Cost, Node> rank(Node node) const {
    const Arrival& arrival = open_.at(node);
    if (reopen_ == "propagate" && expanded_.contains(node)) return {-1, arrival.g, node};
    const std::map<std::string, Cost> ties{{"high-g", -arrival.g},
                                           {"low-g", arrival.g},
                                           {"fifo", arrival.time},
                                           {"lifo", -arrival.time}};
    return {key(node, arrival.g), ties.at(choice_or("ties", "high-g")), node};
  }

  void offer(Node node, Cost g) {
    if ((g_.contains(node) && g_[node] <= g) || (expanded_.contains(node) && reopen_ == "no"))
      return;
    g_[node] = g;
    ++work.generated;
    if (!is_greedy_ || !open_.contains(node)) open_[node] = {.g = g, .time = work.generated};
  }

  void expand(Node node) {
    open_.erase(node);
    expansions.emplace_back(node, g_[node]);
    ++work.expansions;
    work.reexpansions += expanded_.insert(node).second ? 0 : 1;
    below_optimal += key(node, g_[node]) < __int128_t{8} * small_->distance(query_) ? 1 : 0;
    for (const Node head : successors_of(*small_, node)) {
      if (choice_or("cone", "no") == "no" ||
          faces(std::get<Grid>(small_->map), node, head, query_.target)) {
        offer(head, g_[node] + small_->arcs.at({node, head}));
      }
    }
    work.queue_peak = std::max(work.queue_peak, std::ssize(open_));
  }

  const SmallMap* small_;
  Query query_;
  Options options_;
  Heuristic heuristic_;
  IndirectEstimate estimate_;
  bool is_greedy_;
  std::string reopen_;
  std::map<Node, Cost> g_;
  std::map<Node, Arrival> open_;
  std::set<Node> expanded_;
};

void check_steps(const std::string& name) {
  const Algorithm& algorithm = Algorithms::find(name);
  const SmallMap small = any_small_map();
  const Query query = any_query(small);
  Given given = any_options(algorithm);
  if (given.contains("ties") && given["ties"] == "random") given["ties"] = "lifo";
  Trace observed;
  const Setup setup{
      .map = small.map, .options = options_on(small.map, algorithm, given), .observer = &observed};
  const Applicability applicability = algorithm.assess(setup);
  RC_PRE(applicability.skip_reason.empty());

  Textbook textbook(name, small, setup, query);
  // Weighted A* caps h there, which the textbook does not.
  RC_PRE(std::ranges::all_of(small.nodes,
                             [&](Node node) { return textbook.h(node) < Cost{1} << 43; }));
  textbook.search();

  Answer answer;
  answer.f_tally = FTally(small.distance(query));
  algorithm.prepare(setup)->solve(query, answer);
  RC_ASSERT(observed.expansions(Direction::forward) == textbook.expansions);
  RC_ASSERT(std::ssize(observed.generations) == textbook.work.generated);
  answer.counters.percolates.reset();
  RC_ASSERT(answer.counters == textbook.work);

  algorithm.prepare({.map = small.map, .options = setup.options})->solve(query, answer);
  RC_ASSERT(answer.counters.expansions == textbook.work.expansions);
  if (applicability.records_f) {
    RC_ASSERT(answer.f_tally.count() == textbook.below_optimal);
  }
}

TEST(Textbook, Dijkstra) {
  EXPECT_TRUE(rc::check([] { check_steps("dijkstra"); }));
}
TEST(Textbook, AStar) {
  EXPECT_TRUE(rc::check([] { check_steps("astar"); }));
}
TEST(Textbook, BestFirst) {
  EXPECT_TRUE(rc::check([] { check_steps("best-first"); }));
}

// Luger's two searches: new children go to the back of OPEN, or to its front.
TEST(Textbook, BlindSearches) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    const Query query = any_query(small);
    const auto name = any_of<std::string>({"breadth-first", "depth-first"});
    std::vector<std::pair<Node, Cost>> open{{query.source, 0}};
    std::vector<std::pair<Node, Cost>> closed;
    for (std::set<Node> seen{query.source}; !open.empty() && open[0].first != query.target;) {
      const auto [tail, g] = closed.emplace_back(open[0]);
      open.erase(open.begin());
      std::ptrdiff_t place = name == "depth-first" ? 0 : std::ssize(open);
      for (const Node head : successors_of(small, tail)) {
        if (seen.insert(head).second)
          open.emplace(open.begin() + place++, head, g + small.arcs.at({tail, head}));
      }
    }
    const Trace trace = trace_of(name, small.map, {}, query);
    RC_ASSERT(trace.expansions(Direction::forward) == closed);
    RC_ASSERT(trace.answer.cost == (open.empty() ? infinite_cost : open[0].second));
  }));
}

TEST(Textbook, ReducedDijkstraExpandsWhatAStarDoes) {
  const Algorithm& reduced = Algorithms::find("reduced-dijkstra");
  EXPECT_TRUE(rc::check([&] {
    const SmallMap small = any_small_map();
    const Query query = any_query(small);
    const Given given = any_options(reduced);
    const auto table = any_table(small.map);
    const auto options_of = [&](const Algorithm& algorithm) {
      Options options(algorithm.options, given);
      options.attach("table", table);
      return options;
    };
    RC_PRE(reduced.assess({.map = small.map, .options = options_of(reduced)}).skip_reason.empty());
    const Algorithm& astar = Algorithms::find("astar");
    const Trace first = trace_of(reduced, small.map, options_of(reduced), query);
    const Trace second = trace_of(astar, small.map, options_of(astar), query);
    // Nodes that cannot reach the target may have any h, and the reduced costs cap it.
    RC_PRE(std::ranges::all_of(second.generations, [](const Trace::Step& step) {
      return step.key - step.g < Cost{1} << 43;
    }));
    RC_ASSERT(first.order() == second.order());
    RC_ASSERT(first.answer.path == second.answer.path && first.answer.cost == second.answer.cost);
    RC_ASSERT(first.answer.f_tally.count() == second.answer.f_tally.count());
  }));
}

TEST(Textbook, NoTieRuleChangesTheExpansionsBelowTheOptimum) {
  const AnyMap map = generated_map("random", {{"width", "48"}}, 1, {.diagonals = false});
  std::set<std::int64_t> totals;
  for (const Given& rule : std::vector<Given>{{{"ties", "high-g"}},
                                              {{"ties", "low-g"}},
                                              {{"ties", "fifo"}},
                                              {{"ties", "lifo"}},
                                              {{"ties", "random"}},
                                              {{"ties", "random"}, {"tie_seed", "1"}}}) {
    std::int64_t total = 0;
    for (const Task& task : generated_tasks(map, "random", {{"count", "20"}})) {
      const Answer answer = trace_of("astar", map, rule, task.query).answer;
      EXPECT_EQ(answer.f_tally.count(),
                trace_of("astar", map, {}, task.query).answer.f_tally.count());
      total += answer.counters.expansions;
    }
    totals.insert(total);
  }
  EXPECT_EQ(totals.size(), 6);
}

TEST(Textbook, ReexpansionsAreTheRepeatsThatAnObserverSees) {
  const AnyMap map = generated_map("random", {{"width", "64"}, {"density", "0.3"}});
  std::int64_t all_repeats = 0;
  for (const Task& task : generated_tasks(map, "random", {{"count", "30"}})) {
    const Trace trace = trace_of("astar", map, {{"heuristic", "manhattan"}}, task.query);
    const std::vector<Node> order = trace.order();
    EXPECT_EQ(trace.answer.counters.reexpansions,
              std::ssize(order) - std::ssize(std::set(order.begin(), order.end())));
    all_repeats += trace.answer.counters.reexpansions;
  }
  EXPECT_GT(all_repeats, 0);
}

}  // namespace
}  // namespace waymark::test
