#include "harness/run/runner.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/maps/map_text.hpp"
#include "harness/model/problem_kind.hpp"
#include "harness/system/processes.hpp"

namespace waymark {
namespace {

using namespace std::chrono_literals;

// A query slower than this needs no warm-up, because it warms the caches itself. The threshold is
// higher in a fresh process, which has more to load.
constexpr std::chrono::nanoseconds slow_query = 5ms;
constexpr std::chrono::nanoseconds slow_first_query = 100ms;

// A page fault takes about a microsecond, so this allows them about 1% of the time.
bool has_many_page_faults(const BlockReply::Usage& usage) {
  return usage.page_faults * 100us > usage.time;
}

}  // namespace

Runner::Runner(const Experiment& experiment, Assignment assignment, MapResult& map_result)
    : worker_(std::move(assignment)),
      checking_passes_(experiment.kind->has_checking_pass ? 1 : 0),
      passes_(checking_passes_ + static_cast<std::size_t>(experiment.repetitions)),
      map_result_(&map_result) {}

void Runner::take(std::size_t count, std::size_t warm_up_count, Validator& validator) {
  warm_up_count_ = warm_up_count;
  validator_ = &validator;
  outcomes().clear();
  for (const Task& task : assignment().tasks.first(count)) {
    outcomes().push_back(
        {.verdict = {.status = task.optimal_cost ? Status::solved : Status::invalid_query}});
  }
}

void Runner::begin(std::size_t first, std::size_t end) {
  next_ = first_ = first;
  end_ = end;
  pass_ = 0;
  map_result_->contention = {};
  // This runner may have got past the point where the last range was cut. Those outcomes are
  // discarded.
  for (std::size_t task = first; task < end; ++task) {
    if (needs_running(task)) outcomes()[task] = {};
  }
  if (const auto& verdict = map_result_->failed_preparation) give_up(*verdict);
}

std::size_t Runner::first_unrun() const {
  std::size_t task = pass_ == 0 ? next_ : end_;
  while (task < end_ && !needs_running(task)) ++task;
  return task;
}

void Runner::cut_at(std::size_t end) {
  end_ = end;
  if (pass_ == 0) move_to(next_);
}

double Runner::progress() const {
  const std::size_t count = end_ - first_;
  return pass_ == passes_ ? 1
                          : static_cast<double>((pass_ * count) + next_ - first_) /
                                static_cast<double>(passes_ * count);
}

bool Runner::is_ahead_of(const Runner& other) const {
  return pass_ > other.pass_ || (pass_ == other.pass_ && next_ > other.next_ + block_length_);
}

void Runner::run_block(BlockReply& reply, Random& random) {
  BlockRequest request = next_request(random);
  if (request.timed.empty()) {
    move_to(end_);
    return;
  }
  const int resumptions = times_resumed();
  const std::optional<WorkerFailure> failure =
      must_prepare() ? worker_.get_ready() : run_without_first_touches(request, reply, random);
  // If the run was suspended, its times and deadlines mean nothing, so the block will be run again.
  if (times_resumed() != resumptions) return;
  if (failure) {
    record(request, *failure);
  } else if (!must_prepare()) {
    record(request, reply);
  } else if (const auto& prepared = worker_.prepared()) {
    map_result_->preparation = prepared->preparation;
    map_result_->warnings = prepared->warnings;
  }
}

// A process takes a page fault when it first touches a page. That is the cost of a fresh process
// and not of the queries, so a block with many page faults is run again.
std::optional<WorkerFailure> Runner::run_without_first_touches(BlockRequest& request,
                                                               BlockReply& reply, Random& random) {
  std::optional<WorkerFailure> failure = worker_.run(request, reply);
  if (failure || warm_up_count_ == 0 || always_faults_ || is_checking_pass() ||
      !has_many_page_faults(reply.usage))
    return failure;
  const std::int64_t first_faults = reply.usage.page_faults;
  request.settings.is_retake = true;
  request.timed.resize(reply.answers.size());
  add_warm_up(request, random);
  failure = worker_.run(request, reply);
  // If running again does not halve the page faults, they are the algorithm's own. A few stray ones
  // do not count.
  always_faults_ =
      !failure && 2 * reply.usage.page_faults > std::max<std::int64_t>(first_faults, 16);
  return failure;
}

// A task that went wrong is not run again.
bool Runner::needs_running(std::size_t task) const {
  const Status status = outcomes()[task].verdict.status;
  return is_answered(status) || status == Status::failed || status == Status::step_limit;
}

// A block stays within one pass.
BlockRequest Runner::next_request(Random& random) const {
  BlockRequest request;
  request.settings.is_checking_pass = is_checking_pass();
  request.settings.most_answers = most_answers_;
  request.settings.most_payload = most_payload_;
  for (std::size_t task = next_; task < end_ && (!runs_singly_ || request.timed.empty()); ++task) {
    if (needs_running(task)) request.timed.push_back(static_cast<std::uint32_t>(task));
  }
  if (!request.timed.empty()) add_warm_up(request, random);
  return request;
}

bool Runner::needs_warm_up(std::size_t task) const {
  const auto& times = outcomes()[task].times;
  const std::chrono::nanoseconds expected = times.empty() ? recent_time_ : times.back();
  return expected <= (worker_.is_fresh() ? slow_first_query : slow_query) && !runs_singly_ &&
         !is_checking_pass();
}

void Runner::add_warm_up(BlockRequest& request, Random& random) const {
  request.warm_up.clear();
  if (!needs_warm_up(request.timed[0])) return;
  const std::size_t count = outcomes().size();
  if (warm_up_count_ > 0 && !has_failed_in_warm_up_) {
    // Nobody asked for these queries, so one that turns out hard is not waited for.
    request.settings.warm_up_limit = GuardedProcess::longest_wait;
    const std::size_t start = random.below(warm_up_count_);
    for (std::size_t place = start; place < start + warm_up_count_; ++place)
      request.warm_up.push_back(static_cast<std::uint32_t>(count + (place % warm_up_count_)));
    return;
  }
  // Later passes warm up on more than the first, so that state which one query leaves for another
  // makes the passes disagree.
  for (std::size_t back = 1; back <= (pass_ == 0 ? count / 2 : count); ++back) {
    const std::size_t task = (request.timed[0] + count - back) % count;
    if (needs_running(task)) request.warm_up.push_back(static_cast<std::uint32_t>(task));
  }
}

void Runner::move_to(std::size_t task) {
  next_ = task;
  if (next_ < end_) return;
  next_ = first_;
  ++pass_;
  worker_.use_fresh_process();
}

void Runner::record(const BlockRequest& request, const BlockReply& reply) {
  std::span<const std::byte> payload = reply.payload;
  std::chrono::nanoseconds total{};
  for (std::size_t index = 0; const TimedAnswer& answer : reply.answers) {
    record(request.timed[index++], answer, ByteReader(payload.first(answer.payload_size)));
    payload = payload.subspan(answer.payload_size);
    total += answer.time;
  }
  block_length_ = reply.answers.size();
  most_answers_ = std::max(most_answers_, reply.answers.size());
  most_payload_ = std::max(most_payload_, reply.payload.size());
  recent_time_ = total / std::ssize(reply.answers);
  kills_ = 0;
  map_result_->bytes = reply.usage.bytes;
  if (!is_checking_pass()) map_result_->contention += {reply.usage.time, reply.usage.preemption};
  move_to(request.timed[reply.answers.size() - 1] + 1);
}

void Runner::record(std::size_t index, const TimedAnswer& answer, ByteReader payload) {
  Outcome& outcome = outcomes()[index];
  if (answer.time > assignment().limits.time) {
    outcome = {.verdict = {.status = Status::timeout, .note = "over the time limit"}};
    return;
  }
  outcome.verdict = validator_->validate(assignment().tasks[index], map_result_->applicability,
                                         answer.result, payload, outcome.extra);
  const bool disagrees = outcome.result && outcome.result != answer.result &&
                         assignment().setting->problem->is_repeatable();
  if (disagrees && outcome.verdict.status != Status::wrong) {
    outcome.verdict = {.status = Status::wrong,
                       .note = "two passes disagree on the cost or the counts"};
  }
  outcome.result = answer.result;
  if (!is_checking_pass()) outcome.times.push_back(answer.time);
}

// Records a worker failure. The block will be run again, without the task that is to blame.
void Runner::record(const BlockRequest& request, const WorkerFailure& failure) {
  if (failure.task >= outcomes().size()) {
    record_failure_in_warm_up(assignment().tasks[failure.task.value_or(0)].query, failure);
    return;
  }
  if (failure.is_from_outside) {
    kills_ = std::exchange(killed_in_, failure.task) == failure.task ? kills_ + 1 : 1;
    if (kills_ < WorkerFailure::kills_to_blame) return;
  }
  if (failure.verdict.status == Status::timeout) recent_time_ = assignment().limits.time;
  if (failure.was_preparing) {
    give_up(map_result_->failed_preparation.emplace(failure.verdict));
  } else if (failure.task || runs_singly_) {
    outcomes()[failure.task.value_or(request.timed[0])] = {.verdict = failure.verdict};
  }
  runs_singly_ = !failure.task && !runs_singly_;
}

// A generated warm-up query has no row to take the blame. From now on, the tasks themselves serve
// as the warm-up.
void Runner::record_failure_in_warm_up(Query query, const WorkerFailure& failure) {
  has_failed_in_warm_up_ = true;
  if (!is_fault(failure.verdict.status) || failure.is_from_outside) return;
  map_result_->warnings.push_back(
      fmt::format("it failed on an untimed warm-up query, from {} to {}: {}",
                  describe_node(assignment().map, query.source),
                  describe_node(assignment().map, query.target), failure.verdict.note));
}

void Runner::give_up(const Verdict& verdict) {
  for (std::size_t task = first_; task < end_; ++task) {
    if (needs_running(task) && outcomes()[task].times.size() < passes_ - checking_passes_)
      outcomes()[task] = {.verdict = verdict};
  }
  pass_ = passes_;
  worker_.use_fresh_process();
}

}  // namespace waymark
