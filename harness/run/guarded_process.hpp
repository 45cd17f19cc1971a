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

/// Memory that both processes share, so that the parent knows what a silent or dead child did.
struct WorkerStatus {
  static constexpr std::int64_t preparing = -1;
  static constexpr std::int64_t between_blocks = -2;
  static constexpr std::int64_t assessing = -3;

  /// A task's index, or one of the above.
  std::atomic<std::int64_t> activity = preparing;
  Deadline deadline = no_deadline;
  bool ran_out_of_memory = false;
  bool is_promise_broken = false;
  std::array<char, 512> exception{};
};

/// How a guarded process, or its copy, ended.
struct WorkerFailure {
  /// A user or a scheduler may be ending the run. Only a kill that comes so often in a row is the
  /// algorithm's doing.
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

  /// A process that has died must not be asked again. It outlives the death of a copy.
  [[nodiscard]] bool is_alive() const { return process_ > 0; }

  /// Has a process that is in `serve_in_copies` fork a new copy of itself, in place of any earlier
  /// one. Requests then go to the copy.
  void start_copy();

  /// Sends a request and receives the reply, unless the process dies or outruns its deadline.
  std::optional<WorkerFailure> ask(const Talk& send, const Talk& receive);

 private:
  /// Waits for a reply. Returns instead the activity that outran its limit, if one does.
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

/// From now on, the calling guarded process stays as it is, and copies of it answer the requests.
[[noreturn]] void serve_in_copies(const Channel& channel, WorkerStatus& worker_status,
                                  const GuardedProcess::Serve& serve);

/// Limits what a guarded process adds from now on to the map and the program that it inherits.
void limit_memory(std::int64_t bytes);

}  // namespace waymark
