#include "harness/run/guarded_process.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <new>
#include <utility>

#include "algorithms/core/algorithm.hpp"
#include "harness/system/processes.hpp"

namespace waymark {
namespace {

WorkerFailure failure_in(std::int64_t activity, Status status, std::string note) {
  if (activity == WorkerStatus::preparing) note += ", in preparation";
  if (activity == WorkerStatus::assessing) note += ", in .assess or in a heuristic's .make";
  return {.verdict = {.status = status, .note = std::move(note)},
          .task = activity >= 0 ? std::optional(static_cast<std::size_t>(activity)) : std::nullopt,
          .was_preparing = activity == WorkerStatus::preparing};
}

// The child leaves by `_Exit`, because its stack and static objects are the parent's to clean up.
[[noreturn]] void serve_until_exit(const GuardedProcess::Serve& serve, const Channel& channel,
                                   WorkerStatus& worker_status) {
  const auto tell = [&](std::string_view what) {
    fmt::format_to_n(worker_status.exception.data(), worker_status.exception.size() - 1, "{}",
                     what);
  };
  try {
    serve(channel, worker_status);
  } catch (const Channel::Closed&) {
    std::_Exit(EXIT_SUCCESS);
  } catch (const std::bad_alloc&) {
    worker_status.ran_out_of_memory = true;
  } catch (const BrokenPromise& error) {
    worker_status.is_promise_broken = true;
    tell(error.what());
  } catch (const std::exception& error) {
    tell(error.what());
  } catch (...) {
    tell("something that is no std::exception");
  }
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

GuardedProcess::GuardedProcess(const Limits& limits, const Serve& serve) : limits_(limits) {
  auto [own_end, other_end] = Channel::make_pair();
  channel_ = std::make_unique<Channel>(std::move(own_end));
  process_ = fork_child();
  if (process_ > 0) return;

  channel_.reset();
  serve_until_exit(serve, other_end, *status_);
}

GuardedProcess::~GuardedProcess() {
  while (is_alive()) stop();
}

void GuardedProcess::start_copy() {
  if (copy_) stop();
  std::construct_at(status_)->activity = WorkerStatus::between_blocks;
  auto [own_end, other_end] = Channel::make_pair();
  try {
    channel_->send_channel(other_end);
    copy_ = std::make_unique<Channel>(std::move(own_end));
  } catch (const Channel::Closed&) {  // NOLINT(bugprone-empty-catch)
    // The process itself has died, as the next request will find.
  }
}

void serve_in_copies(const Channel& channel, WorkerStatus& worker_status,
                     const GuardedProcess::Serve& serve) {
  while (true) {
    pid_t copy = 0;
    {
      const Channel copys_end = channel.receive_channel();
      copy = fork_child();
      if (copy == 0) serve_until_exit(serve, copys_end, worker_status);
    }
    bool must_stop = false;
    deserialize(channel, must_stop);
    kill(copy, SIGKILL);
    serialize(channel, wait_for(copy));
  }
}

int GuardedProcess::stop() {
  int status = 0;
  if (const std::unique_ptr<Channel> stopped = std::move(copy_)) {
    try {
      serialize(*channel_, true);
      deserialize(*channel_, status);
      return status;
    } catch (const Channel::Closed&) {  // NOLINT(bugprone-empty-catch)
      // The process itself has died, and its status says why the copy did.
    }
  }
  if (process_ > 0) {
    kill(process_, SIGKILL);
    status = wait_for(process_);
    process_ = 0;
  }
  return status;
}

std::optional<std::int64_t> GuardedProcess::await_reply() const {
  while (true) {
    const std::int64_t activity = status_->activity;
    const Clock::time_point deadline = status_->deadline;
    const auto now = Clock::now();
    if (now > deadline && activity == status_->activity) return activity;
    // The child may set a deadline at any moment, so no wait may be longer than a time limit.
    const auto wait = std::min<std::chrono::nanoseconds>(
        {deadline - now, limits_.time, limits_.preparation, longest_wait});
    if (channel().is_ready_within(wait)) return std::nullopt;
  }
}

std::optional<WorkerFailure> GuardedProcess::ask(const Talk& send, const Talk& receive) {
  try {
    send(channel());
    if (const auto overdue = await_reply()) {
      stop();
      return failure_in(*overdue, Status::timeout, "over the time limit");
    }
    receive(channel());
    return std::nullopt;
  } catch (const Channel::Closed&) {
    return diagnose_exit();
  }
}

WorkerFailure GuardedProcess::diagnose_exit() {
  const int status = stop();
  const std::int64_t activity = status_->activity;
  if (status_->ran_out_of_memory) {
    return failure_in(activity, Status::out_of_memory, "over the memory limit");
  }
  if (status_->is_promise_broken)
    return failure_in(activity, Status::wrong, status_->exception.data());
  if (status_->exception[0] != '\0') {
    return failure_in(activity, Status::crashed,
                      fmt::format("threw: {}", status_->exception.data()));
  }
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  WorkerFailure failure = signal == SIGKILL
                              ? failure_in(activity, Status::out_of_memory,
                                           "killed, as the system does when memory runs out")
                              : failure_in(activity, Status::crashed, ending_of(status));
  failure.is_from_outside =
      std::ranges::count(std::array{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT}, signal) > 0;
  return failure;
}

void limit_memory(std::int64_t bytes) {
  rlim_t inherited_pages = 0;
  std::ifstream("/proc/self/statm") >> inherited_pages;
  rlimit limit{};
  getrlimit(RLIMIT_AS, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, (inherited_pages * static_cast<rlim_t>(getpagesize())) +
                                                static_cast<rlim_t>(bytes));
  setrlimit(RLIMIT_AS, &limit);
  // If the machine runs out of memory before the limit is reached, the kernel should kill this
  // process.
  std::ofstream("/proc/self/oom_score_adj") << 1000;
  const rlimit no_core_dumps{};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
}

}  // namespace waymark
