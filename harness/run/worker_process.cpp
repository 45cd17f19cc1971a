// The child's side of a worker.

#include <malloc.h>
#include <sys/resource.h>

#include <filesystem>

#include "algorithms/support/huge_pages.hpp"
#include "harness/run/table_files.hpp"
#include "harness/run/worker_protocol.hpp"
#include "harness/system/memory_regions.hpp"

namespace waymark {
namespace {

constexpr std::chrono::milliseconds block_time{50};
// A preparation that takes longer is not repeated for each pass.
constexpr std::chrono::milliseconds costly_preparation{100};
constexpr std::chrono::nanoseconds least_time_to_count = std::chrono::seconds(2);
constexpr std::size_t most_payload_in_a_block = 4 << 20;

// The minimum is enough to retrain the branch predictor. A larger map takes longer to load into the
// caches.
std::chrono::nanoseconds warm_up_time(const AnyMap& map) {
  using namespace std::chrono_literals;
  return std::clamp<std::chrono::nanoseconds>(static_cast<std::int64_t>(node_count(map)) * 25ns,
                                              2ms, 10ms);
}

std::int64_t allocated_bytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd + huge_array_bytes());
}

std::int64_t page_faults_so_far() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_minflt + usage.ru_majflt;
}

// A process with several threads must not be copied, because a fork keeps only the calling thread.
bool has_one_thread() {
  return std::ranges::distance(std::filesystem::directory_iterator("/proc/self/task")) == 1;
}

// A forked copy that writes to a huge page of its parent's is given small pages in its place.
void regain_huge_pages() {
  for (const MemoryRegion& region : MemoryRegion::all()) {
    if (region.wants_huge_pages && region.is_written) static_cast<void>(region.replace_with_copy());
  }
}

// Writes to the first `count` items of a buffer's capacity, so that their page faults come before
// the timing. `done` is the greatest count so far.
template <class Buffer>
void prefault(Buffer& buffer, std::size_t count, std::size_t& done) {
  if (count > done) buffer.assign(std::min(count, buffer.capacity()), {});
  done = std::max(done, count);
}

class WorkerProcess {
 public:
  // The harness's own buffers come first, so that they count neither as the algorithm's memory
  // nor against its limit.
  WorkerProcess(const Assignment& assignment, WorkerStatus& worker_status)
      : assignment_(&assignment),
        status_(&worker_status),
        tables_(assignment.table_folder),
        executor_(assignment.setting->problem->executor(assignment)) {
    request_.warm_up.reserve(BlockRequest::most_tasks);
    request_.timed.reserve(BlockRequest::most_tasks);
    reply_.answers.reserve(BlockRequest::most_tasks);
    reply_.payload.reserve(most_payload_in_a_block +
                           ((node_count(assignment.map) + 2) * sizeof(Node)));
    limit_memory(assignment.limits.memory_bytes);
    bytes_before_ = own_bytes();
  }

  /// Returns whether the passes are to run in copies of this process.
  bool prepare(const Channel& channel) {
    const auto elapsed = Stopwatch(assignment_->limits, status_->deadline).prepare([&] {
      executor_->prepare(tables_);
    });
    tables_.close();
    const Preparation preparation{.time = elapsed + tables_.time_saved(),
                                  .bytes = own_bytes() - bytes_before_,
                                  .was_reused = tables_.was_reused()};
    forks_passes_ = WorkClock::now() - started_ - tables_.time_spent_once() > costly_preparation &&
                    has_one_thread();
    status_->activity = WorkerStatus::between_blocks;
    const std::set<std::string>& warnings = *assignment_->warnings;
    serialize(channel,
              PreparationReply{preparation, forks_passes_, {warnings.begin(), warnings.end()}});
    return forks_passes_;
  }

  [[noreturn]] void serve_blocks(const Channel& channel) {
    while (true) {
      deserialize(channel, request_);
      if (request_.settings.is_retake && forks_passes_) regain_huge_pages();
      prefault(reply_.answers, request_.settings.most_answers, prefaulted_answers_);
      prefault(reply_.payload, request_.settings.most_payload, prefaulted_payload_);
      warm_up();
      run_timed();
      if (Recorder* recorder = assignment_->recorder)
        serialize(reply_.payload, recorder->recording());
      status_->activity = WorkerStatus::between_blocks;
      reply_.usage.bytes = own_bytes() - bytes_before_;
      serialize(channel, reply_);
    }
  }

 private:
  // Returns the allocated memory, without the payload buffer. Counting has a deadline, because it
  // walks the heap, which the algorithm may have damaged.
  [[nodiscard]] std::int64_t own_bytes() const {
    status_->deadline = Clock::now() + std::max(assignment_->limits.time, least_time_to_count);
    const std::int64_t bytes = allocated_bytes();
    status_->deadline = no_deadline;
    return bytes - static_cast<std::int64_t>(reply_.payload.capacity());
  }

  void warm_up() {
    Limits limits = assignment_->limits;
    limits.time = std::min(limits.time, request_.settings.warm_up_limit);
    run_for(warm_up_time(assignment_->map), request_.warm_up, limits);
  }

  void run_timed() {
    // The tasks lie in shared memory. Reading the first now takes its page fault out of the timing.
    [[maybe_unused]] const volatile std::int64_t first_position =
        assignment_->tasks[request_.timed[0]].position;
    const std::int64_t earlier_faults = page_faults_so_far();
    const auto start = WorkClock::now();
    const Preemption earlier = WorkClock::preemption();
    run_for(block_time, request_.timed, assignment_->limits);
    reply_.usage = {.bytes = 0,
                    .page_faults = page_faults_so_far() - earlier_faults,
                    .time = WorkClock::now() - start,
                    .preemption = WorkClock::preemption() - earlier};
  }

  void run_for(std::chrono::nanoseconds time, std::span<const std::uint32_t> tasks,
               const Limits& limits) {
    reply_.answers.clear();
    reply_.payload.clear();
    for (const auto start = WorkClock::now(); const std::uint32_t task : tasks) {
      reply_.answers.push_back(run(task, limits));
      if (WorkClock::now() - start >= time || reply_.payload.size() >= most_payload_in_a_block)
        break;
    }
  }

  TimedAnswer run(std::uint32_t task, const Limits& limits) {
    status_->activity = task;
    const std::size_t earlier_payload = reply_.payload.size();
    Stopwatch stopwatch(limits, status_->deadline);
    assignment_->own_counters->values = {};
    if (Recorder* recorder = assignment_->recorder) recorder->begin(assignment_->tasks[task].query);
    ReportedResult result = executor_->run(
        assignment_->tasks[task], request_.settings.is_checking_pass, stopwatch, reply_.payload);
    result.own_counts = assignment_->own_counters->values;
    return {.result = result,
            .time = stopwatch.total(),
            .payload_size = reply_.payload.size() - earlier_payload};
  }

  std::chrono::nanoseconds started_ = WorkClock::now();
  const Assignment* assignment_;
  WorkerStatus* status_;
  TableFiles tables_;
  std::unique_ptr<QueryExecutor> executor_;
  std::int64_t bytes_before_ = 0;
  bool forks_passes_ = false;
  std::size_t prefaulted_answers_ = 0;
  std::size_t prefaulted_payload_ = 0;
  BlockRequest request_;
  BlockReply reply_;
};

}  // namespace

void serve(const Assignment& assignment, const Channel& channel, WorkerStatus& worker_status) {
  WorkerProcess server(assignment, worker_status);
  if (!server.prepare(channel)) server.serve_blocks(channel);
  serve_in_copies(channel, worker_status,
                  [&](const Channel& own, WorkerStatus&) { server.serve_blocks(own); });
}

}  // namespace waymark
