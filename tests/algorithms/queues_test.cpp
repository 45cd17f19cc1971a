#include <gtest/gtest.h>

#include <set>
#include <tuple>

#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/queues/indirect_queue.hpp"
#include "scenarios/random.hpp"

namespace waymark {
namespace {

// How keys are drawn, relative to the last one popped.
struct Pattern {
  Cost typical_weight;
  Cost fall;
  Cost rise;
  Cost ties;
  std::size_t most_pushes;
};

const std::vector<Pattern> patterns{
    {.typical_weight = 100, .fall = 0, .rise = 200, .ties = 3, .most_pushes = 3},
    {.typical_weight = 100, .fall = 0, .rise = 100'000, .ties = 3, .most_pushes = 3},
    {.typical_weight = 100, .fall = 150, .rise = 200, .ties = infinite_cost, .most_pushes = 3},
    {.typical_weight = 0, .fall = 0, .rise = 1, .ties = 1, .most_pushes = 6},
    {.typical_weight = 1000, .fall = 0, .rise = 300, .ties = infinite_cost, .most_pushes = 8},
    {.typical_weight = 5,
     .fall = 1'000'000'000'000,
     .rise = 100'000'000'000'000,
     .ties = 2,
     .most_pushes = 3},
    {.typical_weight = 9'000'000'000'000,
     .fall = 0,
     .rise = 20'000'000'000'000,
     .ties = 2,
     .most_pushes = 3}};

template <class Queue>
void expect_order_of_a_set(Queue& queue, const Pattern& pattern, Random& random,
                           std::uint32_t node_mask) {
  const auto below = [&](Cost count) {
    return static_cast<Cost>(random.below(static_cast<std::size_t>(count)));
  };
  const auto is_stale = [](Node node) { return index_of(node) % 7 == 3; };
  std::set<std::tuple<Cost, Cost, Node>> expected;
  Cost last_key = below(1'000'000);
  queue.clear(last_key);
  const Cost pushing_steps = below(1500);
  // Half the rounds leave entries behind for `clear`.
  const Cost steps = random.chance(0.5) ? pushing_steps : infinite_cost;
  std::uint32_t serial = 0;
  for (Cost step = 0; step < steps; ++step) {
    for (auto pushes = step < pushing_steps ? random.below(pattern.most_pushes + 1) : 0; pushes > 0;
         --pushes) {
      const Priority priority{
          .key = std::max<Cost>(0, last_key - pattern.fall + below(pattern.fall + pattern.rise)),
          .tie = below(pattern.ties)};
      // An odd factor gives distinct nodes in no order.
      const Node node{(++serial * 2'654'435'761U) & node_mask};
      queue.push(priority, node);
      if (!is_stale(node)) expected.emplace(priority.key, priority.tie, node);
    }
    ASSERT_EQ(queue.find_best(is_stale, [](Node) {}, 0), !expected.empty());
    if (expected.empty() && step >= pushing_steps) return;
    if (expected.empty()) continue;
    ASSERT_EQ(queue.best_node(), std::get<Node>(*expected.begin()));
    ASSERT_EQ(last_key = queue.best_key(), std::get<0>(*expected.begin()));
    if (random.chance(0.1)) continue;
    queue.pop();
    expected.erase(expected.begin());
  }
}

template <class MakeQueue>
void expect_order_for_any_keys(MakeQueue make_queue, std::uint32_t node_mask = ~0U) {
  Random random(1);
  for (const Pattern& pattern : patterns) {
    auto queue = make_queue(WeightProfile{.median = pattern.typical_weight});
    for (int round = 0; round < 40 && !testing::Test::HasFailure(); ++round) {
      expect_order_of_a_set(queue, pattern, random, node_mask);
    }
  }
}

TEST(Queues, EachNamedOneOrdersAnyKeys) {
  const Option option = queue_option();
  for (const std::string& name : std::get<Choices>(option.domain)) {
    SCOPED_TRACE(name);
    // Only this one keeps an array by node.
    const std::uint32_t node_mask = name == "binary-heap" ? 0xFFFF : ~0U;
    expect_order_for_any_keys([&](const WeightProfile&) { return IndirectQueue(name, 0x10000); },
                              node_mask);
  }
}

TEST(Queues, BucketRingOrdersAnyKeys) {
  expect_order_for_any_keys([](const WeightProfile& weights) { return BucketRing(weights, 0); });
}

TEST(Queues, BucketHeapsOrderAnyKeys) {
  expect_order_for_any_keys(
      [](const WeightProfile& weights) { return BucketHeaps(weights, 1000); });
}

}  // namespace
}  // namespace waymark
