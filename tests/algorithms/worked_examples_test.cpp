// Examples that textbooks work through by hand, step by step.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "algorithms/maps/node_table.hpp"
#include "scenarios/formats/values.hpp"
#include "scenarios/test_cases/generate.hpp"
#include "tests/support/trace.hpp"

namespace waymark::test {
namespace {

Trace trace_with_table(const std::string& name, const Given& given, const std::vector<Arc>& arcs,
                       const std::vector<int>& h) {
  NodeTable table;
  for (const int value : h) {
    table.rows.push_back(
        {.id_or_x = std::ssize(table.rows) + 1, .y = {}, .value = static_cast<long double>(value)});
  }
  const Algorithm& algorithm = Algorithms::find(name);
  Options options(algorithm.options, given);
  options.attach("table", std::make_shared<NodeTable>(table));
  return trace_of(algorithm, Graph({.node_count = h.size(), .arcs = arcs}), options,
                  {.source = Node{0}, .target = node_at(h.size() - 1)});
}

TEST(WorkedExamples, BestFirstKeepsOpenAndClosed) {
  const std::string names = "ABCDEFGHOP";
  std::vector<Arc> arcs;
  for (const std::string link : {"AB", "AC", "AD", "BE", "BF", "CG", "CH", "HO", "HP"}) {
    arcs.push_back({node_at(names.find(link[0])), node_at(names.find(link[1])), 1});
  }
  const auto spelled = [&](const Path& nodes) {
    std::string letters;
    for (const Node node : nodes) letters += names[index_of(node)];
    return letters;
  };
  const Trace trace = trace_with_table("best-first", {{"heuristic", "table"}, {"ties", "fifo"}},
                                       arcs, {5, 4, 4, 6, 5, 5, 4, 3, 2, 3});
  EXPECT_EQ(spelled(trace.order()), "ABCHO");
  EXPECT_EQ(spelled(trace.answer.path), "ACHP");

  std::vector<std::string> open_lists;
  for (std::size_t time = 1; time <= trace.order().size(); ++time) {
    std::multimap<std::pair<Cost, std::size_t>, std::string> by_key_and_age;
    for (const auto& [node, step] : trace.open_after(time)) {
      by_key_and_age.emplace(std::pair(step.key, step.time),
                             fmt::format("{}{}", spelled({node}), step.key));
    }
    std::string list;
    for (const auto& [rank, entry] : by_key_and_age) list += (list.empty() ? "" : " ") + entry;
    open_lists.push_back(list);
  }
  EXPECT_THAT(open_lists, testing::ElementsAre("B4 C4 D6", "C4 E5 F5 D6", "H3 G4 E5 F5 D6",
                                               "O2 P3 G4 E5 F5 D6", "P3 G4 E5 F5 D6"));
}

TEST(WorkedExamples, AStarGoesRoundAWall) {
  std::vector<Terrain> cells;
  for (const char* row : {".......", "...@...", "...@...", "...@...", ".......", "......."}) {
    append_row(row, 7, cells);
  }
  const Grid grid(7, 6, cells, {.costs = ten_fourteen_costs});
  const Trace trace = trace_of("astar", grid, {{"heuristic", "manhattan"}, {"ties", "lifo"}},
                               {.source = grid.node_of({1, 2}), .target = grid.node_of({5, 2})});
  EXPECT_EQ(trace.answer.cost, 68);

  const Trace::Step second = trace.open_after(1).at(trace.order()[1]);
  EXPECT_EQ(grid.cell_of(second.node), (Cell{2, 2}));
  EXPECT_EQ(second.g, 10);
  EXPECT_EQ(second.key, 40);

  std::vector<Cost> costs;
  for (const Trace::Step& step : trace.generations) {
    if (step.node == grid.node_of({1, 4})) costs.push_back(step.g);
  }
  EXPECT_THAT(costs, testing::ElementsAre(28, 20));
}

TEST(WorkedExamples, AnInconsistentHeuristicNeedsReopening) {
  const auto answer_with = [](const char* reopen) {
    return trace_with_table("astar", {{"heuristic", "table"}, {"reopen", reopen}},
                            {{Node{0}, Node{1}, 2},
                             {Node{0}, Node{2}, 7},
                             {Node{1}, Node{2}, 2},
                             {Node{2}, Node{3}, 9}},
                            {0, 10, 0, 0})
        .answer;
  };
  for (const char* reopen : {"auto", "yes", "propagate"}) {
    const Answer answer = answer_with(reopen);
    EXPECT_EQ(answer.cost, 13) << reopen;
    EXPECT_EQ(answer.path, (Path{Node{0}, Node{1}, Node{2}, Node{3}})) << reopen;
    EXPECT_EQ(answer.counters.reexpansions, 1) << reopen;
  }
  EXPECT_EQ(answer_with("no").cost, 16);
}

// Martelli's family (1977), on which reopening takes twice as long with each further node.
TEST(WorkedExamples, PropagationSparesExponentialReopening) {
  constexpr std::size_t last = 12;
  // Node 0 is the source. The others are numbered so that the farthest from the target is first.
  std::vector<Arc> arcs{{node_at(last - 1), node_at(last), Cost{1} << last}};
  std::vector<int> h(last + 1, 0);
  for (std::size_t tail = 0; tail + 1 < last; ++tail) {
    if (tail > 0) h[tail] = 1 << (last - tail);
    for (std::size_t head = tail + 1; head < last; ++head) {
      arcs.push_back({node_at(tail), node_at(head),
                      (Cost{1} << (last - tail - 1)) - (Cost{1} << (last - head))});
    }
  }
  const auto answer_with = [&](const char* reopen) {
    return trace_with_table("astar", {{"heuristic", "table"}, {"reopen", reopen}}, arcs, h).answer;
  };
  EXPECT_EQ(answer_with("yes").cost, answer_with("propagate").cost);
  EXPECT_GE(answer_with("yes").counters.expansions, 1 << (last - 2));
  EXPECT_LE(answer_with("propagate").counters.expansions, last * last / 2);
}

}  // namespace
}  // namespace waymark::test
