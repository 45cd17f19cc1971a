#include "harness/check/fuzzer.hpp"

#include <algorithm>
#include <deque>

#include "harness/check/test_case_text.hpp"
#include "harness/system/forked_task.hpp"
#include "harness/system/machine.hpp"
#include "scenarios/test_cases/shrink.hpp"

namespace waymark {
namespace {

constexpr std::int64_t tries_for_an_input = 10;
constexpr std::int64_t cases_in_a_batch = 50;
// If a shrunk failure still has more nodes or cells than this, fuzzing goes on for a while in
// search of a smaller one.
constexpr std::size_t few_places = 12;
constexpr std::int64_t most_further_failures = 4;
constexpr std::int64_t most_further_inputs = 500;

// The outcome of one test case. It is trivially copyable, so that a forked task can send it.
struct CaseSummary {
  bool is_suited = false;
  bool has_fault = false;
  bool is_grid = false;
  std::int64_t queries = 0;
  Guarantee::Kind guarantee{};
  OwnCounts counts{};
};

CaseSummary summary_of(const TestCase& test_case, const TestRun& run) {
  if (!run.skip_reason().empty()) return {};
  if (run.fault()) return {.is_suited = true, .has_fault = true};
  CaseSummary summary{.is_suited = true,
                      .is_grid = test_case.is_grid(),
                      .queries = std::ssize(test_case.queries),
                      .guarantee = run.map_result().applicability.guarantee.kind};
  for (const Outcome& outcome : run.map_result().outcomes) {
    std::ranges::transform(summary.counts, outcome.result.value_or(ReportedResult{}).own_counts,
                           summary.counts.begin(), std::bit_or<>());
  }
  return summary;
}

class Fuzzer {
 public:
  Fuzzer(const CheckTarget& target, const FuzzLimits& limits, std::filesystem::path scratch)
      : target_(&target), limits_(limits), scratch_(std::move(scratch)) {}

  // Forked tasks run batches of test cases ahead on all cores. Their summaries are read in order,
  // so the result does not depend on the number of cores.
  FuzzResult run(const OnProgress& on_progress) && {
    const auto cores = std::max<std::int64_t>(std::ssize(usable_cores()), 1);
    const std::int64_t most_tries =
        tries_for_an_input * std::max<std::int64_t>(limits_.inputs, 100);
    std::deque<ForkedTask> batches;
    for (std::int64_t number = 0, sent = 0; number < most_tries && !is_over();
         batches.pop_front()) {
      for (; std::ssize(batches) <= cores; sent += cases_in_a_batch)
        batches.emplace_back([&] { return run_batch_from(sent); });
      const std::optional<ByteBuffer> seen = batches.front().result();
      const auto summaries = seen ? deserialized<std::vector<CaseSummary>>(ByteReader(*seen))
                                  : std::vector<CaseSummary>();
      for (std::size_t place = 0; place < cases_in_a_batch && !is_over(); ++place, ++number) {
        CaseSummary summary{.has_fault = true};
        if (place < summaries.size()) summary = summaries[place];
        if (summary.has_fault || result_.inputs == 0) summary = run_guarded(number);
        count(summary);
      }
      on_progress(static_cast<double>(result_.inputs) / static_cast<double>(limits_.inputs));
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_over() const {
    if (result_.inputs >= limits_.inputs) return true;
    return result_.failure && (result_.failure->test_case.places().size() <= few_places ||
                               failures_ > most_further_failures ||
                               result_.inputs > first_failing_input_ + most_further_inputs);
  }

  [[nodiscard]] ByteBuffer run_batch_from(std::int64_t first) const {
    const std::filesystem::path own = scratch_ / std::to_string(first);
    std::filesystem::create_directory(own);
    std::vector<CaseSummary> seen;
    for (std::int64_t number = first; number < first + cases_in_a_batch; ++number) {
      const TestCase test_case = random_test_case(*target_, limits_.seed, number);
      const CaseSummary summary =
          summary_of(test_case, TestRun(test_case, short_limit_, own, TestRun::Mode::quick));
      seen.push_back(summary);
      if (summary.has_fault) break;
    }
    std::filesystem::remove_all(own);
    return serialized(seen);
  }

  CaseSummary run_guarded(std::int64_t number) {
    const TestCase test_case = random_test_case(*target_, limits_.seed, number);
    for (;; short_limit_ = std::min(2 * short_limit_, limits_.time_limit)) {
      const TestRun run(test_case, short_limit_, scratch_);
      if (!run.skip_reason().empty()) result_.skip_reason = run.skip_reason();
      const std::optional<Fault> fault = run.fault();
      if (!fault || shrink_and_confirm({.test_case = test_case, .fault = *fault}))
        return summary_of(test_case, run);
    }
  }

  // Shrinks a failure and keeps it if it is the smallest so far. Waiting out the full time limit at
  // each step would take minutes, so shrinking uses the short limit. Returns false if the shrunk
  // case then passes under the full limit, and so was only slow.
  bool shrink_and_confirm(Failure failure) {
    const Status status = failure.fault.status;
    const auto fails_within = [&](const TestCase& smaller, std::chrono::nanoseconds limit) {
      const std::optional<Fault> fault = TestRun(smaller, limit, scratch_).fault();
      // An endless loop may run out of time or of memory.
      if (!fault ||
          (fault->status != status && !(is_over_a_limit(fault->status) && is_over_a_limit(status))))
        return false;
      failure.fault = *fault;
      return true;
    };
    failure.test_case =
        shrunk(failure.test_case, target_->fixed_options, kind_of(failure.test_case).options,
               target_->maps,
               [&](const TestCase& smaller) { return fails_within(smaller, short_limit_); });
    const bool is_smaller = !result_.failure || failure.test_case.places().size() <
                                                    result_.failure->test_case.places().size();
    if (is_smaller && status == Status::timeout && short_limit_ < limits_.time_limit &&
        !fails_within(failure.test_case, limits_.time_limit)) {
      return false;
    }
    if (failures_++ == 0) first_failing_input_ = result_.inputs;
    if (is_smaller) result_.failure = std::move(failure);
    return true;
  }

  void count(const CaseSummary& summary) {
    if (!summary.is_suited) return;
    ++result_.inputs;
    result_.grids += summary.is_grid ? 1 : 0;
    result_.queries += summary.queries;
    ++result_.inputs_by_guarantee[summary.guarantee];
    for (std::size_t index = 0; const std::int64_t count : summary.counts)
      result_.inputs_counted_on.at(index++) += count == 0 ? 0 : 1;
  }

  const CheckTarget* target_;
  FuzzLimits limits_;
  std::filesystem::path scratch_;
  std::chrono::nanoseconds short_limit_ =
      std::min<std::chrono::nanoseconds>(std::chrono::milliseconds(10), limits_.time_limit);
  FuzzResult result_;
  std::int64_t failures_ = 0;
  std::int64_t first_failing_input_ = 0;
};

}  // namespace

FuzzResult fuzz(const CheckTarget& target, const FuzzLimits& limits,
                const std::filesystem::path& scratch, const OnProgress& on_progress) {
  return Fuzzer(target, limits, scratch).run(on_progress);
}

}  // namespace waymark
