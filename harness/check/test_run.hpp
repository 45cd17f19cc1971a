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
  /// As in "from node 1 to node 2, it crashed: ...".
  std::string description;
};

/// A specimen, read and run just as an experiment file is.
class TestRun {
 public:
  /// A `scout` lets the algorithm assess the map in this very process, which is quicker, and ends
  /// if that crashes or hangs. Only the `last` look shows what the algorithm prints.
  enum class Mode : std::uint8_t { quick, guarded, verbose };

  /// `scratch` is a folder for its files. `time_limit` is for a query, and for preparation.
  TestRun(const TestCase& test_case, std::chrono::nanoseconds time_limit,
          const std::filesystem::path& scratch, Mode mode = Mode::guarded);
  TestRun(const TestRun&) = delete;
  TestRun& operator=(const TestRun&) = delete;
  ~TestRun();

  /// Why it did not run, if it did not. The rest is only for one that did.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  [[nodiscard]] const MapResult& map_result() const { return measurement_.map_results[0]; }

  /// The first, if there is one.
  [[nodiscard]] std::optional<Fault> fault() const;

  /// What the algorithm does on the query at fault, and for a shortest path a right answer beside
  /// it.
  [[nodiscard]] Picture picture() const;

 private:
  [[nodiscard]] std::optional<std::size_t> faulty_query() const;
  void read(const TestCase& test_case, const std::filesystem::path& scratch);

  std::filesystem::path table_folder_;
  std::string refusal_;
  Experiment experiment_;
  Plan plan_;
  Measurement measurement_{.problem = nullptr, .map = Graph({}), .tasks = {}, .map_results = {}};
};

}  // namespace waymark
