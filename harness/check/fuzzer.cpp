#include "harness/check/fuzzer.hpp"

#include <algorithm>
#include <deque>

#include "harness/check/test_case_text.hpp"
#include "harness/system/forked_task.hpp"
#include "harness/system/machine.hpp"
#include "scenarios/test_cases/shrink.hpp"

namespace waymark {
namespace {

constexpr std::int64_t draws_for_an_input = 10;
constexpr std::int64_t cases_in_a_batch = 50;
// A failure with more nodes or cells is kept only if a few further ones are no smaller.
constexpr std::size_t few_places = 12;
constexpr std::int64_t most_further_failures = 4;
constexpr std::int64_t most_further_inputs = 500;

// What came of one drawn input, as plain bytes.
struct CaseSummary {
  bool is_suited = false;
  bool has_fault = false;
  bool is_grid = false;
  std::int64_t queries = 0;
  Guarantee::Kind guarantee{};
  OwnCounts counts{};
};

CaseSummary summary_of(const TestCase& test_case, const TestRun& run) {
  if (!run.refusal().empty()) return {};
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
  Fuzzer(const CheckTarget& target, const FuzzLimits& rules, std::filesystem::path scratch)
      : target_(&target), rules_(rules), scratch_(std::move(scratch)) {}

  // Scouts run ahead on all cores. What they see is taken in order, so their number changes
  // nothing.
  FuzzResult run(const OnProgress& on_progress) && {
    const auto cores = std::max<std::int64_t>(std::ssize(usable_cores()), 1);
    const std::int64_t draws = draws_for_an_input * std::max<std::int64_t>(rules_.inputs, 100);
    std::deque<ForkedTask> batches;
    for (std::int64_t number = 0, sent = 0; number < draws && !is_over(); batches.pop_front()) {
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
      on_progress(static_cast<double>(result_.inputs) / static_cast<double>(rules_.inputs));
    }
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_over() const {
    if (result_.inputs >= rules_.inputs) return true;
    return result_.failure && (result_.failure->test_case.places().size() <= few_places ||
                               failures_ > most_further_failures ||
                               result_.inputs > first_failing_input_ + most_further_inputs);
  }

  [[nodiscard]] ByteBuffer run_batch_from(std::int64_t first) const {
    const std::filesystem::path own = scratch_ / std::to_string(first);
    std::filesystem::create_directory(own);
    std::vector<CaseSummary> seen;
    for (std::int64_t number = first; number < first + cases_in_a_batch; ++number) {
      const TestCase test_case = random_test_case(*target_, rules_.seed, number);
      const CaseSummary summary =
          summary_of(test_case, TestRun(test_case, short_limit_, own, TestRun::Mode::quick));
      seen.push_back(summary);
      if (summary.has_fault) break;
    }
    std::filesystem::remove_all(own);
    return serialized(seen);
  }

  CaseSummary run_guarded(std::int64_t number) {
    const TestCase test_case = random_test_case(*target_, rules_.seed, number);
    for (;; short_limit_ = std::min(2 * short_limit_, rules_.time_limit)) {
      const TestRun run(test_case, short_limit_, scratch_);
      if (!run.refusal().empty()) result_.refusal = run.refusal();
      const std::optional<Fault> fault = run.fault();
      if (!fault || is_proved({.test_case = test_case, .fault = *fault}))
        return summary_of(test_case, run);
    }
  }

  // Waiting out the whole limit at each cut would take minutes, so a query that outlasts a little
  // patience is a suspect, and only the smallest such gets the whole limit.
  bool is_proved(Failure failure) {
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
               [&](const TestCase& smaller) { return fails_within(smaller, short_limit_); });
    const bool is_smaller = !result_.failure || failure.test_case.places().size() <
                                                    result_.failure->test_case.places().size();
    if (is_smaller && status == Status::timeout && short_limit_ < rules_.time_limit &&
        !fails_within(failure.test_case, rules_.time_limit)) {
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
  FuzzLimits rules_;
  std::filesystem::path scratch_;
  std::chrono::nanoseconds short_limit_ =
      std::min<std::chrono::nanoseconds>(std::chrono::milliseconds(10), rules_.time_limit);
  FuzzResult result_;
  std::int64_t failures_ = 0;
  std::int64_t first_failing_input_ = 0;
};

}  // namespace

FuzzResult fuzz(const CheckTarget& target, const FuzzLimits& rules,
                const std::filesystem::path& scratch, const OnProgress& on_progress) {
  return Fuzzer(target, rules, scratch).run(on_progress);
}

}  // namespace waymark
