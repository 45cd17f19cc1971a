#include "harness/check/failure_report.hpp"

#include <algorithm>

#include "harness/check/test_case_text.hpp"
#include "harness/system/files.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

std::string size_of(const TestCase& test_case) {
  if (test_case.is_grid())
    return fmt::format("a grid of {} x {} cells", test_case.rows[0].size(), test_case.rows.size());
  const auto counted = [](std::size_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
  };
  return fmt::format("a graph of {} and {}", counted(test_case.places().size(), "node"),
                     counted(test_case.arcs.size(), "arc"));
}

bool fails_each_time(const Failure& failure, std::chrono::nanoseconds limit,
                     const std::filesystem::path& scratch) {
  constexpr int tries = 8;
  for (int done = 0; done < tries; ++done) {
    if (!TestRun(failure.test_case, limit, scratch).fault()) return false;
  }
  return true;
}

std::string explanation_of(const Failure& failure, bool is_steady) {
  const TestCase& test_case = failure.test_case;
  std::string text = fmt::format("On {}, {}.", size_of(test_case), failure.fault.description);
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  if (!is_steady)
    return text + " It does not fail every time; it may read memory that it never set.";
  if (test_case.queries.size() > 1) {
    return text +
           " That takes an earlier query, so state leaks from one to the next. To warm up, a pass "
           "first "
           "asks the later half of the queries, from the last.";
  }
  return test_case.passes > 1
             ? text + " That takes asking twice, so state leaks from one query to the next."
             : text;
}

// Saves under the first number that overwrites no different file, because somebody may have edited
// the files of an earlier failure.
void save(FailureReport& report, const TestCase& test_case, std::chrono::nanoseconds time_limit,
          const std::filesystem::path& folder, std::string name) {
  std::filesystem::create_directories(folder);
  std::ranges::replace(name, '/', '-');
  const auto is_taken = [](const auto& file) {
    return std::filesystem::exists(file.first) && read_whole(file.first) != file.second;
  };
  for (std::int64_t number = 1;; ++number) {
    const std::string stem = fmt::format("{}-{}", name, number);
    report.stem = folder / stem;
    report.experiment = experiment_text(test_case, stem + ".txt");
    std::map<std::filesystem::path, std::string> files;
    files[folder / (stem + ".yaml")] =
        fmt::format("# {0}\nlimits: {{time: {1}s, preparation: {1}s}}\n{2}", report.explanation,
                    std::chrono::duration<double>(time_limit).count(), report.experiment);
    if (test_case.uses_table()) files[folder / (stem + ".txt")] = test_case.table_text();
    if (std::ranges::any_of(files, is_taken)) continue;
    for (const auto& [file, text] : files) write_text(file, text);
    return;
  }
}

}  // namespace

FailureReport report_failure(const Failure& failure, std::chrono::nanoseconds time_limit,
                             const std::filesystem::path& folder, const std::string& name) {
  const TestCase& test_case = failure.test_case;
  const ScratchFolder scratch;
  // The fuzzer has already confirmed a timeout under the full limit, so a short one will do here.
  const auto limit = time_limit / (failure.fault.status == Status::timeout ? 50 : 1);
  FailureReport report{
      .explanation = explanation_of(failure, fails_each_time(failure, limit, scratch.path())),
      .stem = {},
      .experiment = {},
      .picture = TestRun(test_case, limit, scratch.path(), TestRun::Mode::verbose).picture()};
  report.picture.note = report.explanation;
  for (const TestCase::Change& change : test_case.script)
    report.picture.note += "\n" + test_case.text_of(change);
  save(report, test_case, time_limit, folder, name);
  return report;
}

}  // namespace waymark
