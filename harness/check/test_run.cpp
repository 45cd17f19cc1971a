#include "harness/check/test_run.hpp"

#include <unistd.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "algorithms/maps/map_text.hpp"
#include "harness/check/test_case_text.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/system/files.hpp"
#include "harness/system/processes.hpp"

namespace waymark {
namespace {

std::string failure_text(const Verdict& verdict) {
  if (verdict.status == Status::crashed) return "it crashed: " + verdict.note;
  if (verdict.status == Status::wrong) return "it is wrong: " + verdict.note;
  return "it did not finish: " + (verdict.note.empty() ? "over the step limit" : verdict.note);
}

Assessments assess_in_this_process(const Experiment& experiment, const Assessor& assessor) {
  alarm(1);
  Assessments only{{.applicability = assessor(experiment.algorithms[0])}};
  alarm(0);
  return only;
}

}  // namespace

TestRun::TestRun(const TestCase& test_case, std::chrono::nanoseconds time_limit,
                 const std::filesystem::path& scratch, Mode mode)
    : table_folder_(scratch / "tables") {
  std::optional<Silence> printed;
  std::optional<Silence> errors;
  if (mode != Mode::verbose) {
    printed.emplace(STDOUT_FILENO);
    errors.emplace(STDERR_FILENO);
  }
  try {
    read(test_case, scratch);
    experiment_.limits.time = experiment_.limits.preparation = time_limit;
    plan_ = make_plan(experiment_, ignore_progress,
                      mode == Mode::quick ? assess_in_this_process : assess_guarded);
  } catch (const InputError& unsuited) {
    skip_reason_ = unsuited.what();
    return;
  }
  const AnyMap map = plan_.map_of(0);
  measurement_ = measure(experiment_, plan_.maps[0], map, plan_.maps[0].workload->all_tasks(map),
                         table_folder_);
}

void TestRun::read(const TestCase& test_case, const std::filesystem::path& scratch) {
  if (test_case.uses_table()) write_text(scratch / "table.txt", test_case.table_text());
  experiment_ = read_experiment(
      Field::of_arguments(YAML::Load(experiment_text(test_case, "table.txt"))), scratch);
}

TestRun::~TestRun() {
  std::error_code ignored;
  std::filesystem::remove_all(table_folder_, ignored);
}

std::optional<std::size_t> TestRun::faulty_query() const {
  if (measurement_.map_results.empty()) return std::nullopt;
  const std::vector<Outcome>& outcomes = map_result().outcomes;
  const auto first = std::ranges::find_if(outcomes, [](const Outcome& outcome) {
    return !is_answered(outcome.verdict.status) && outcome.verdict.status != Status::failed;
  });
  if (first == outcomes.end()) return std::nullopt;
  return static_cast<std::size_t>(first - outcomes.begin());
}

std::optional<Fault> TestRun::fault() const {
  const std::optional<std::size_t> index = faulty_query();
  if (!index) return std::nullopt;
  const Task& task = measurement_.tasks[*index];
  const Verdict& verdict = map_result().outcomes[*index].verdict;
  const std::string which =
      task.is_pair()
          ? fmt::format("from {} to {}", describe_node(measurement_.map, task.query.source),
                        describe_node(measurement_.map, task.query.target))
          : fmt::format("in query {}", task.position);
  return Fault{.status = verdict.status, .description = which + ", " + failure_text(verdict)};
}

Picture TestRun::picture() const {
  const std::size_t query = faulty_query().value_or(0);
  const Outcome& outcome = map_result().outcomes[query];
  PictureRequest request{.name = "", .location = {}};
  // An episode ends with the search that went wrong.
  const PictureRules& rules = experiment_.kind->pictures;
  const std::size_t searches =
      rules.has_replans && outcome.extra ? outcome.extra->details(measurement_.map).size() : 1;
  if (searches > 1) request.replan = searches - 1;
  Picture picture = record_picture(experiment_, plan_.maps[0],
                                   PicturedQuery::of(measurement_, query), request, table_folder_);
  if (picture.panels.empty()) picture.panels.push_back({.label = experiment_.algorithms[0].label});
  picture.panels[0].verdict = outcome.verdict;
  if (rules.right_answer) picture.panels.push_back(rules.right_answer(picture.map, picture.query));
  return picture;
}

}  // namespace waymark
