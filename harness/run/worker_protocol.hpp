#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "harness/model/row.hpp"
#include "harness/run/guarded_process.hpp"

// What a worker process and its parent say to each other.

namespace waymark {

/// The indices of the tasks to run. The worker stops partway through either list when the time that
/// it allows for that list is spent.
struct BlockRequest {
  /// The most timed tasks that a worker has at a time. A request then fits in a socket's buffer, so
  /// that sending one never waits.
  static constexpr std::size_t most_tasks = 10'000;

  struct Settings {
    bool is_checking_pass = false;
    /// Whether the block is run again because of its page faults.
    bool is_retake = false;
    /// A time limit for each warm-up query, which holds if it is less than the experiment's.
    std::chrono::nanoseconds warm_up_limit = std::chrono::nanoseconds::max();
    /// The largest sizes of this algorithm's replies so far. A fresh process touches that much of
    /// its buffers beforehand, so that their page faults do not make the block run again.
    std::size_t most_answers = 0;
    std::size_t most_payload = 0;
  };

  Settings settings;
  std::vector<std::uint32_t> warm_up;
  std::vector<std::uint32_t> timed;

  friend auto fields(BlockRequest& self) {
    return std::tie(self.settings, self.warm_up, self.timed);
  }
};

struct TimedAnswer {
  ReportedResult result;
  std::chrono::nanoseconds time;
  std::size_t payload_size;
};

/// What a worker sends when it has finished preparing.
struct PreparationReply {
  Preparation preparation;
  /// Whether preparing again would be expensive, so that the worker forks a copy of itself for each
  /// pass.
  bool forks_passes = false;
  std::vector<std::string> warnings;

  friend auto fields(PreparationReply& self) {
    return std::tie(self.preparation, self.forks_passes, self.warnings);
  }
};

/// The answers to as many of a request's timed tasks as were run, with their payloads end to end.
struct BlockReply {
  struct Usage {
    /// The memory that the solver holds.
    std::int64_t bytes = 0;
    /// The remaining members cover only the timed part of the block.
    std::int64_t page_faults = 0;
    std::chrono::nanoseconds time{};
    Preemption preemption;
  };

  std::vector<TimedAnswer> answers;
  ByteBuffer payload;
  Usage usage;

  friend auto fields(BlockReply& self) { return std::tie(self.answers, self.payload, self.usage); }
};

/// The main function of a worker process. It prepares, then answers requests until the channel
/// closes.
[[noreturn]] void serve(const Assignment& assignment, const Channel& channel,
                        WorkerStatus& worker_status);

}  // namespace waymark
