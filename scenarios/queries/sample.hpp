#pragma once

#include <cstdint>
#include <functional>

#include "scenarios/queries/task.hpp"
#include "scenarios/random.hpp"

namespace waymark {

/// How many of a map's queries to sample: a number of them, or a fraction if the number is 0.
struct SampleSize {
  std::int64_t count = 0;
  double fraction = 1;

  /// The expected size of a sample from `available` queries.
  [[nodiscard]] double expected_of(std::int64_t available) const;
};

/// Passes on a random sample of a set of queries, in their own order. Every query is as likely to
/// be in it as any other, and each bucket or Dijkstra rank gets its share to within one query.
///
/// `for_each_task` is called twice, and must give the same tasks both times.
void pass_on_sample(const std::function<void(const OnTask&)>& for_each_task, SampleSize size,
                    Random random, const OnTask& on_task);

}  // namespace waymark
