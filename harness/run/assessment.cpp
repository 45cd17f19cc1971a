#include "harness/run/assessment.hpp"

#include <tuple>
#include <utility>

#include "harness/run/guarded_process.hpp"
#include "harness/system/processes.hpp"

namespace waymark {

// The binding names all members, so that a new one cannot be left out.
// NOLINTNEXTLINE(misc-use-anonymous-namespace): `serialize` finds it by its argument's namespace.
static auto fields(Applicability& self) {
  auto& [guarantee, skip_reason, warning, heuristic, calls_indirectly, may_keep_plans,
         finds_one_path, records_f] = self;
  return std::tie(guarantee, skip_reason, warning, heuristic, calls_indirectly, may_keep_plans,
                  finds_one_path, records_f);
}

namespace {

// Calls each algorithm's `.assess` in one guarded process, and starts another if that one dies.
class AssessmentProcess {
 public:
  AssessmentProcess(const Experiment& experiment, Assessor assessor)
      : experiment_(&experiment), assessor_(std::move(assessor)) {}

  Assessment assessment_of(std::size_t config_index) {
    for (int kills = 0;;) {
      const int resumptions = times_resumed();
      Assessment assessment;
      const std::optional<WorkerFailure> failure = ask(config_index, assessment.applicability);
      if (!failure) return assessment;
      process_.reset();
      // If the run was suspended, the deadline may have passed meanwhile, so the call is repeated.
      if (times_resumed() != resumptions) continue;
      if (!failure->is_from_outside || ++kills == WorkerFailure::kills_to_blame)
        return {.failure = failure->verdict};
    }
  }

 private:
  std::optional<WorkerFailure> ask(std::size_t config_index, Applicability& applicability) {
    if (!process_) {
      process_ = std::make_unique<GuardedProcess>(
          experiment_->limits, [&](const Channel& channel, WorkerStatus& worker_status) {
            answer(channel, worker_status);
          });
    }
    return process_->ask([&](const Channel& channel) { serialize(channel, config_index); },
                         [&](const Channel& channel) { deserialize(channel, applicability); });
  }

  [[noreturn]] void answer(const Channel& channel, WorkerStatus& worker_status) const {
    worker_status.activity = WorkerStatus::assessing;
    limit_memory(experiment_->limits.memory_bytes);
    for (std::size_t config_index = 0;;) {
      deserialize(channel, config_index);
      Applicability applicability{};
      Stopwatch(experiment_->limits, worker_status.deadline).prepare([&] {
        applicability = assessor_(experiment_->algorithms[config_index]);
      });
      serialize(channel, applicability);
    }
  }

  const Experiment* experiment_;
  Assessor assessor_;
  std::unique_ptr<GuardedProcess> process_;
};

}  // namespace

Assessments assess_guarded(const Experiment& experiment, const Assessor& assessor) {
  AssessmentProcess process(experiment, assessor);
  Assessments assessments(experiment.algorithms.size());
  for (std::size_t index = 0; Assessment & assessment : assessments)
    assessment = process.assessment_of(index++);
  return assessments;
}

}  // namespace waymark
