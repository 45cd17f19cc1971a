#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>

#include "harness/pictures/picture.hpp"
#include "scenarios/test_cases/test_case.hpp"

namespace waymark {

struct Fault {
  Status status;
  /// What went wrong, as in "from node 1 to node 2, it crashed: ...".
  std::string description;
};

/// Reads and runs one test case, just as an experiment file is read and run.
class TestRun {
 public:
  /// `quick` calls the algorithm's `.assess` in this process, which saves a fork, but ends the
  /// process if that call crashes or hangs. Only `verbose` shows what the algorithm prints.
  enum class Mode : std::uint8_t { quick, guarded, verbose };

  /// `time_limit` applies to each query and to preparation. `scratch` is a folder for temporary
  /// files.
  TestRun(const TestCase& test_case, std::chrono::nanoseconds time_limit,
          const std::filesystem::path& scratch, Mode mode = Mode::guarded);
  TestRun(const TestRun&) = delete;
  TestRun& operator=(const TestRun&) = delete;
  ~TestRun();

  /// Why the test case was skipped, or empty if it ran. A skipped case has no map result or
  /// picture.
  [[nodiscard]] const std::string& skip_reason() const { return skip_reason_; }

  [[nodiscard]] const MapResult& map_result() const { return measurement_.map_results[0]; }

  /// The fault on the first query that went wrong, if any did.
  [[nodiscard]] std::optional<Fault> fault() const;

  /// A picture of the algorithm's search on the faulty query, beside a right answer if the kind of
  /// problem can give one.
  [[nodiscard]] Picture picture() const;

 private:
  [[nodiscard]] std::optional<std::size_t> faulty_query() const;
  void read(const TestCase& test_case, const std::filesystem::path& scratch);

  std::filesystem::path table_folder_;
  std::string skip_reason_;
  Experiment experiment_;
  Plan plan_;
  Measurement measurement_{.problem = nullptr, .map = Graph({}), .tasks = {}, .map_results = {}};
};

}  // namespace waymark
