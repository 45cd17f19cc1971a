#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

/// The most queries that one map may have.
inline constexpr std::int64_t max_tasks = 10'000'000;

/// MovingAI scenarios put a query in bucket floor(length / 4).
inline constexpr std::int64_t standard_bucket_width = 4;

/// A callback that is told now and then what share of some work is done.
using OnProgress = std::function<void(double)>;

inline void ignore_progress(double /*share*/) {}

/// The path length that a scenario file gives, and how far rounding may have moved it from the true
/// one.
struct PublishedLength {
  double length;
  double tolerance;
  /// Whether the map is searched under the rules that the length was published for.
  bool applies = true;
  /// Whether the file says that there is no path.
  bool means_no_path = false;
};

/// A query, and what its file or generator says about it. It must stay trivially copyable, because
/// tasks are kept in shared memory and cached as bytes.
struct Task {
  Query query;
  /// The query's index in its file or generated set, from 0.
  std::int64_t position = 0;
  /// This is set once the reference solver has run, or by a generator that already knows it.
  std::optional<Cost> optimal_cost{};
  std::optional<std::int64_t> bucket{};
  /// The Dijkstra rank: how many nodes are nearer to the source than the target is, with ties going
  /// to the lower id.
  std::optional<std::int64_t> rank{};
  std::optional<PublishedLength> published{};
  /// If an end was given as a latitude and a longitude, this is how far its node is from there.
  std::optional<float> source_snap_metres{};
  std::optional<float> target_snap_metres{};

  /// Whether the query is a pair of nodes. If not, its kind of problem knows it by its position.
  [[nodiscard]] bool is_pair() const { return query.source != no_node; }
};

/// Returns the query from one place to another, given by any of their copies.
inline Query query_between(const AnyMap& map, Node from, Node to) {
  const Node source = as_source(map, from);
  return {.source = source, .target = are_one_place(map, from, to) ? source : as_target(map, to)};
}

/// Whether a published length is the optimal cost, to the digits that it was printed with.
inline bool agrees_with_published(const Task& task, Cost optimal_cost, Cost unit) {
  const PublishedLength published = task.published.value_or(PublishedLength{});
  if (published.means_no_path) return optimal_cost == infinite_cost;
  return std::abs((static_cast<double>(optimal_cost) / static_cast<double>(unit)) -
                  published.length) <= published.tolerance;
}

/// A callback that gets tasks one at a time, so that they need not all be in memory. It returns
/// whether to go on.
using OnTask = std::function<bool(const Task&)>;

inline void pass_on(std::span<const Task> tasks, const OnTask& on_task) {
  for (const Task& task : tasks) {
    if (!on_task(task)) return;
  }
}

}  // namespace waymark
