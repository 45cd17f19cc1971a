#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "harness/run/plan.hpp"

namespace waymark {

/// Stretches in the plan's order.
using Work = std::vector<QueryRange>;

/// One of some shares of an experiment, counted from 1.
struct Shard {
  std::int64_t number = 1;
  std::int64_t count = 1;
};

/// A guess at the time that it takes, in any unit.
double effort_of(const Plan& plan, std::span<const QueryRange> work);

/// Pieces of about equal effort, a few for each of `takers`, because efforts are only guesses. Some
/// may be empty.
std::vector<Work> divided(const Plan& plan, const Work& work, std::size_t takers);

/// For each of some shards, its part of the work. Which queries are a shard's depends on the plan
/// alone.
std::vector<Work> in_shards(const Plan& plan, const Work& work, std::int64_t count);

/// The numbers of those that have some of it.
std::vector<std::size_t> shards_with_any_of(const Plan& plan, const Work& work, std::int64_t count);

}  // namespace waymark
