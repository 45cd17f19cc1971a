#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>

#include "harness/system/work_clock.hpp"

namespace waymark {

/// What an algorithm may take: time for a query, time to prepare for a map, and memory.
struct Limits {
  std::chrono::nanoseconds time = std::chrono::seconds(60);
  std::chrono::nanoseconds preparation = std::chrono::hours(1);
  std::int64_t memory_bytes = std::int64_t{8} << 30;
};

/// When a call of an algorithm must end. Another process watches it.
using Deadline = std::atomic<Clock::time_point>;

inline constexpr Clock::time_point no_deadline = Clock::time_point::max();

/// Adds up the time of an algorithm's calls in one query, and keeps a deadline over each.
class Stopwatch {
 public:
  Stopwatch(const Limits& limits, Deadline& deadline) : limits_(limits), deadline_(&deadline) {}

  /// Times a call as part of the query, and returns how long it took.
  template <class Call>
  std::chrono::nanoseconds time(Call call) {
    const auto elapsed = guard(limits_.time - total_, call);
    total_ += elapsed;
    return elapsed;
  }

  /// `prepare` and `inspect` put a deadline on a call, but do not add its time to the query's.
  template <class Call>
  std::chrono::nanoseconds prepare(Call call) {
    return guard(limits_.preparation, call);
  }
  template <class Call>
  void inspect(Call call) {
    guard(limits_.time, call);
  }

  [[nodiscard]] std::chrono::nanoseconds total() const { return total_; }
  [[nodiscard]] bool is_over_the_limit() const { return total_ > limits_.time; }

 private:
  template <class Call>
  std::chrono::nanoseconds guard(std::chrono::nanoseconds allowed, Call call) {
    const auto start = WorkClock::now();
    deadline_->store(WorkClock::real_time_of(start) + allowed, std::memory_order_release);
    call();
    const auto end = WorkClock::now();
    deadline_->store(no_deadline, std::memory_order_release);
    // The clock may also subtract an interruption from just before the call, so the difference can
    // be negative.
    return std::max(end - start, std::chrono::nanoseconds(1));
  }

  Limits limits_;
  Deadline* deadline_;
  std::chrono::nanoseconds total_{};
};

}  // namespace waymark
