#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "harness/model/verdict.hpp"
#include "harness/system/channel.hpp"
#include "harness/system/shared_array.hpp"
#include "harness/system/stopwatch.hpp"

namespace waymark {

/// The state of a guarded process, in memory that it shares with its parent. It tells the parent
/// what the child was doing when it hung or died.
struct WorkerStatus {
  static constexpr std::int64_t preparing = -1;
  static constexpr std::int64_t between_blocks = -2;
  static constexpr std::int64_t assessing = -3;

  /// The index of the task that is running, or one of the constants above.
  std::atomic<std::int64_t> activity = preparing;
  Deadline deadline = no_deadline;
  bool ran_out_of_memory = false;
  bool is_promise_broken = false;
  std::array<char, 512> exception{};
};

/// How a guarded process, or its copy, ended.
struct WorkerFailure {
  /// A kill from outside may be a user or a scheduler ending the run, so the algorithm is blamed
  /// only after this many in a row.
  static constexpr int kills_to_blame = 3;

  Verdict verdict;
  /// The task that it was running, if it was running one.
  std::optional<std::size_t> task;
  bool was_preparing = false;
  /// Whether it got a signal of the kind that a user, a scheduler or the system sends.
  bool is_from_outside = false;
};

/// A forked process for an algorithm's own code, so that a crash or a hang ends only it.
class GuardedProcess {
 public:
  /// Answers requests until the channel closes.
  using Serve = std::function<void(const Channel&, WorkerStatus&)>;
  using Talk = std::function<void(const Channel&)>;

  GuardedProcess(const Limits& limits, const Serve& serve);
  GuardedProcess(const GuardedProcess&) = delete;
  GuardedProcess& operator=(const GuardedProcess&) = delete;
  ~GuardedProcess();

  /// The longest that a deadline may go unnoticed.
  static constexpr std::chrono::milliseconds longest_wait{500};

  /// Whether the process can still take requests. It stays alive when one of its copies dies.
  [[nodiscard]] bool is_alive() const { return process_ > 0; }

  /// Makes a process that has called `serve_in_copies` fork a new copy of itself, in place of any
  /// earlier one. Requests then go to the copy.
  void start_copy();

  /// Sends a request and receives the reply, unless the process dies or outruns its deadline.
  std::optional<WorkerFailure> ask(const Talk& send, const Talk& receive);

 private:
  /// Waits for a reply, and returns nothing. If a deadline passes first, returns the overdue
  /// activity.
  [[nodiscard]] std::optional<std::int64_t> await_reply() const;

  [[nodiscard]] const Channel& channel() const { return copy_ ? *copy_ : *channel_; }

  /// Kills the copy if there is one, or else the process, and returns its wait status.
  int stop();
  WorkerFailure diagnose_exit();

  Limits limits_;
  SharedArray<WorkerStatus> shared_status_{1};
  WorkerStatus* status_ = std::construct_at(shared_status_.items().data());
  std::unique_ptr<Channel> channel_;
  std::unique_ptr<Channel> copy_;
  pid_t process_ = 0;
};

/// Makes the calling guarded process fork a copy of itself at each `start_copy`. The copies answer
/// the requests, so the state of the original never changes.
[[noreturn]] void serve_in_copies(const Channel& channel, WorkerStatus& worker_status,
                                  const GuardedProcess::Serve& serve);

/// Limits the memory that this process may allocate beyond what it has now, such as the inherited
/// map.
void limit_memory(std::int64_t bytes);

}  // namespace waymark
