#include <gmock/gmock.h>

#include "algorithms/search/labels.hpp"
#include "algorithms/support/words.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Maps, HaveExactlyTheirArcsInBothDirections) {
  EXPECT_TRUE(rc::check([] {
    const SmallMap small = any_small_map();
    std::map<std::pair<Node, Node>, Cost> forward;
    std::map<std::pair<Node, Node>, Cost> backward;
    std::visit(
        [&](const auto& map) {
          for_all_arcs(map,
                       [&](Node tail, Node head, Cost weight) { forward[{tail, head}] += weight; });
          for_all_arcs(map.reversed(), [&](Node tail, Node head, Cost weight) {
            backward[{head, tail}] += weight;
          });
        },
        small.map);
    RC_ASSERT(forward == small.arcs);
    RC_ASSERT(backward == small.arcs);
  }));
}

TEST(Maps, NumberCellsRowByRow) {
  const Grid grid(1023, 700, std::vector(std::size_t{1023} * 700, Terrain::land));
  for (NodeId id = 0; id < NodeId{1023} * 700; ++id) {
    ASSERT_EQ(grid.id_of(grid.node_of({id % 1023, id / 1023})), id);
  }
}

TEST(Maps, RefuseWeightsThatCouldOverflow) {
  GraphParts parts{.node_count = 3,
                   .arcs = {{Node{0}, Node{1}, max_path_cost}, {Node{1}, Node{2}, 0}}};
  EXPECT_EQ(Graph(parts).weights().path_bound, max_path_cost);
  parts.arcs[1].weight = 1;
  EXPECT_THAT([&] { Graph{parts}; }, ThrowsMessage<std::invalid_argument>(HasSubstr("too large")));
  parts.arcs[1].weight = -1;
  EXPECT_THROW(Graph{parts}, std::invalid_argument);
}

TEST(Labels, ForgetEverythingEvenWhenTheBaseRunsOut) {
  Labels labels(40, max_path_cost);
  for (std::size_t round = 0; round < 40; ++round) {
    labels.reset();
    for (std::size_t index = 0; index < 40; ++index) {
      ASSERT_EQ(labels.g(node_at(index)), infinite_cost);
    }
    const Node node = node_at(round);
    ASSERT_TRUE(labels.improvement_from(0)(node, max_path_cost));
    labels.open(node, max_path_cost);
    ASSERT_EQ(labels.close(node), max_path_cost);
    ASSERT_EQ(labels.g(node), max_path_cost);
    ASSERT_FALSE(labels.improvement_from(0)(node, 0));
  }
}

TEST(Words, ReadNumbersAsPeopleWriteThem) {
  for (const char* text : {"10000", "+10000", "10_000", "1e4", "1E4", "10000.0", "010000"}) {
    EXPECT_EQ(to_integer(text), 10'000) << text;
  }
  EXPECT_EQ(to_integer("999999999999999999"), 999'999'999'999'999'999);
  for (const char* text : {"", "1.5", "1,5", "10,000", "ten", "1e30", "nan", "0x10", "5 ", "+-5"}) {
    EXPECT_EQ(to_integer(text), std::nullopt) << text;
  }
  EXPECT_EQ(to_real("+1.5"), 1.5);
  for (const char* text : {"", "inf", "nan", "1,5"}) EXPECT_EQ(to_real(text), std::nullopt) << text;
}

TEST(Words, SuggestOnlyWhatIsNear) {
  const std::vector<std::string> known{"weight", "heuristic"};
  EXPECT_EQ(find_word("key", "Heuristic", known), 1);
  EXPECT_EQ(nearest_word("wieght", known), "weight");
  EXPECT_EQ(nearest_word("colour", known), std::nullopt);
}

TEST(Registry, RefusesANameTwice) {
  Algorithm twin = Algorithms::find("best-first");
  twin.name = "Best_First";
  const Algorithms::Entry entry(twin);
  EXPECT_THAT([] { Algorithms::find("astar"); },
              ThrowsMessage<std::logic_error>(HasSubstr("taken")));
  EXPECT_EQ(std::ranges::count(Algorithms::all(), twin.name, &Algorithm::name), 0);
}

}  // namespace
}  // namespace waymark::test
