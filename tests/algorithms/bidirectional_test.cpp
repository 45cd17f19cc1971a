// What the papers say of each step of the two guided bidirectional searches.

#include <gtest/gtest.h>

#include <algorithm>

#include "algorithms/heuristics/heuristic.hpp"
#include "tests/support/small_maps.hpp"
#include "tests/support/trace.hpp"

namespace waymark::test {
namespace {

/// A search on any small map, with any consistent heuristic.
struct TwoEnded {
  SmallMap small = any_small_map();
  Query query = any_query(small);
  IndirectEstimate estimate = IndirectEstimate::of(NoEstimate{});
  Trace trace;

  explicit TwoEnded(const std::string& name) {
    const Algorithm& algorithm = Algorithms::find(name);
    const Setup setup{.map = small.map,
                      .options = options_on(small.map, algorithm, any_options(algorithm))};
    RC_PRE(algorithm.assess(setup).skip_reason.empty());
    estimate = chosen_heuristic(setup).as_bound(Direction::forward).indirect();
    trace = trace_of(algorithm, small.map, setup.options, query);
  }

  [[nodiscard]] Cost ahead(Direction direction, Node node) const {
    return direction == Direction::forward ? estimate.towards(query.target)(node)
                                           : estimate.towards(node)(query.source);
  }

  /// Of a path through both nodes, if they are at those g.
  [[nodiscard]] Cost lower_bound(Node near, Cost near_g, Node far, Cost far_g) const {
    return std::max({near_g + ahead(Direction::forward, near),
                     far_g + ahead(Direction::backward, far), near_g + far_g});
  }
};

TEST(BidirectionalAStar, ExpandsInTheOrderOfBae) {
  EXPECT_TRUE(rc::check([] {
    const TwoEnded search("bidirectional-astar");
    for (std::size_t time = 0; const Trace::Step& step : search.trace.all_expansions) {
      const Direction opposite =
          step.direction == Direction::forward ? Direction::backward : Direction::forward;
      // f, and the error of the opposite heuristic.
      const auto b = [&](const Trace::Step& each) {
        return each.g + search.ahead(step.direction, each.node) +
               (each.g - search.ahead(opposite, each.node));
      };
      for (const auto& [node, rival] : search.trace.open_after(time++, step.direction)) {
        RC_ASSERT(b(step) <= b(rival));
      }
    }
  }));
}

TEST(Nbs, ExpandsAPairOfLeastLowerBound) {
  EXPECT_TRUE(rc::check([] {
    const TwoEnded search("nbs");
    const auto& steps = search.trace.all_expansions;
    for (std::size_t time = 0; time < steps.size(); time += 2) {
      const Cost bound = search.lower_bound(steps[time].node, steps[time].g,
                                            steps.at(time + 1).node, steps.at(time + 1).g);
      RC_ASSERT(bound <= search.small.distance(search.query));
      for (const auto& [near, onward] : search.trace.open_after(time, Direction::forward)) {
        for (const auto& [far, back] : search.trace.open_after(time, Direction::backward)) {
          RC_ASSERT(bound <= search.lower_bound(near, onward.g, far, back.g));
        }
      }
    }
  }));
}

}  // namespace
}  // namespace waymark::test
