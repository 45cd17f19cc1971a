#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Query ranges, in the plan's order.
using Work = std::vector<QueryRange>;

/// One of `count` shares of an experiment. Its `number` is counted from 1.
struct Shard {
  std::int64_t number = 1;
  std::int64_t count = 1;
};

/// Estimates how long the work takes, as the number of queries times the number of nodes.
double effort_of(const Plan& plan, std::span<const QueryRange> work);

/// Divides the work into pieces of about equal effort. If there are several jobs or shards, each
/// gets a few pieces, because efforts are only estimates. Some pieces may be empty.
std::vector<Work> divided(const Plan& plan, const Work& work, std::size_t consumers);

/// Returns each shard's part of `work`. Which shard a query belongs to depends on the plan alone.
std::vector<Work> in_shards(const Plan& plan, const Work& work, std::int64_t count);

/// Returns the numbers of the shards that have any part of `work`.
std::vector<std::size_t> shards_with_any_of(const Plan& plan, const Work& work, std::int64_t count);

}  // namespace waymark
