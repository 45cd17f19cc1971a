#pragma once

#include <memory>
#include <utility>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/replanning/planner_queue.hpp"
#include "algorithms/replanning/positive_map.hpp"
#include "algorithms/replanning/replanner.hpp"

// Helpers for the descriptors of the incremental planners: their options, `assess` and `prepare`.

namespace waymark {

/// Adds a skip reason to `applicability` if the map's costs are too large for a `PositiveMap`.
inline Applicability on_positive_map(const Setup& setup, Applicability applicability) {
  if (!std::visit([](const auto& map) { return PositiveMap(map).fits(); }, setup.map)) {
    applicability.skip_reason =
        "the graph has arcs of weight 0, and its nodes times its longest path exceed 10^18";
  }
  return applicability;
}

inline Option open_list_option() {
  return {
      .name = "queue",
      .domain = Choices{"auto", "heap"},
      .default_value = "auto",
      .help = "the open list: tuned buckets, or the papers' binary heap, which counts percolates"};
}

/// Makes a `Planner<Map, Estimate, Queue>` with the open list that the option `queue` names.
template <template <class, class, class> class Planner, class Map, class Estimate>
std::unique_ptr<Replanner> replanner_on(const Setup& setup, const Map& map, Estimate estimate) {
  if (setup.options.choice("queue") == "heap") {
    return std::make_unique<Planner<Map, Estimate, IndexedHeap>>(setup, map, std::move(estimate));
  }
  return std::make_unique<Planner<Map, Estimate, IndexedBuckets>>(setup, map, std::move(estimate));
}

/// The `prepare` of a planner with a heuristic. It calls `replanner_on` with the chosen heuristic,
/// as a bound for a search in the direction `Heading`.
template <template <class, class, class> class Planner, Direction Heading>
std::unique_ptr<Replanner> guided_replanner(const Setup& setup) {
  const auto on_map = [&](const auto& map) {
    return chosen_heuristic(setup).as_bound(Heading).with_estimate(
        map, [&](auto estimate) { return replanner_on<Planner>(setup, map, std::move(estimate)); });
  };
  return std::visit(on_map, setup.map);
}

}  // namespace waymark
