#pragma once

#include <any>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "harness/model/column.hpp"
#include "harness/system/stopwatch.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/queries/task.hpp"
#include "scenarios/yaml/parameters.hpp"

namespace waymark {

class Problem;
struct ProblemKind;

/// One map and its queries. Both are loaded on demand, so that a run holds only one map at a time.
struct Workload {
  std::string map_name;
  /// Which of a generator's maps this is, counted from 0.
  std::uint64_t instance = 0;
  std::function<AnyMap()> load_map;
  /// Passes on the queries that are to be run, in order.
  std::function<void(const AnyMap&, const OnTask&, const OnProgress&)> for_each_task;
  /// Throws whatever `for_each_task` would, and returns about how many tasks that would give.
  std::function<std::int64_t(const AnyMap&)> check_tasks;
  /// Whether generating the tasks takes searches of the map. They are then cached, and
  /// `check_tasks` only guesses their number.
  bool searches_for_tasks = false;
  /// If the queries are not pairs, this returns them all. A task's position is an index into them.
  std::function<std::vector<std::any>(const AnyMap&)> own_queries{};
  /// The line that the map's licence asks for under a picture of it.
  std::string_view credit{};

  [[nodiscard]] std::vector<Task> all_tasks(const AnyMap& map,
                                            const OnProgress& on_progress = ignore_progress) const {
    std::vector<Task> tasks;
    const auto keep = [&](const Task& task) {
      tasks.push_back(task);
      return true;
    };
    for_each_task(map, keep, on_progress);
    return tasks;
  }
};

/// A scenario and a problem, with one value for each of their swept parameters.
struct Setting {
  std::string scenario;
  /// The scenario's name with the swept values, as the column `setting` has it.
  std::string title{};
  std::uint64_t seed;
  std::shared_ptr<const Problem> problem;
  Parameters parameters;
  std::vector<Workload> workloads;
};

/// An algorithm with one value for each of its options.
struct AlgorithmConfig {
  std::string label;
  Algorithm algorithm;
  Options options;
  Parameters parameters;
  Location location;
  /// The index in `Experiment::algorithms` of the one that its speed-up is measured against.
  std::size_t baseline = 0;
  /// The input files that this algorithm's options name.
  std::vector<std::filesystem::path> files{};
  /// The label without its swept options, and whether the user chose that.
  std::string series{};
  bool has_own_label = false;
};

inline std::vector<std::string> labels_of(const std::vector<AlgorithmConfig>& configs) {
  std::vector<std::string> labels;
  labels.reserve(configs.size());
  for (const AlgorithmConfig& config : configs) labels.push_back(config.label);
  return labels;
}

/// A query whose searches are to be drawn.
struct PictureRequest {
  static constexpr std::size_t most_panels = 12;

  std::string name;
  Location location;
  /// These are indices: of a setting in the experiment, and of a workload in that setting.
  std::size_t setting = 0;
  std::size_t workload = 0;
  /// Any of the next three that the user leaves out is chosen to suit the results.
  std::optional<std::int64_t> query{};
  std::vector<std::size_t> configs{};
  std::optional<std::int64_t> replan{};
  /// Whether each step of the searches is recorded, and not only their paths.
  bool wants_steps = true;

  static std::string default_name(std::size_t number) { return "search-" + std::to_string(number); }
};

/// An experiment file, with its sweeps spelled out.
struct Experiment {
  std::string name;
  const ProblemKind* kind = nullptr;
  std::int64_t repetitions = 5;
  Limits limits;
  std::vector<Setting> settings;
  std::vector<AlgorithmConfig> algorithms;
  /// The further columns of `results.csv`: its kind's metrics, and then the algorithms' counters.
  std::vector<Column> metrics;
  /// The pictures that the file lists. If it has no such key, a few are chosen.
  std::optional<std::vector<PictureRequest>> pictures;
  bool has_report_settings = false;
  /// Every file that the experiment reads, besides its own.
  std::set<std::filesystem::path> inputs;
  /// The files that its scenarios read, in the order of use.
  std::vector<std::filesystem::path> scenario_inputs;
  /// If it was read from a file, this is the same experiment as YAML that runs from any folder.
  std::string resolved_text;
  /// That text without what may differ between runs that share a result folder: the algorithms,
  /// the pictures, the report's settings, and where the files lie.
  std::string measured_text;
  /// The value of its key `pictures`, as YAML.
  std::string pictures_text;

  [[nodiscard]] std::vector<std::string> labels() const { return labels_of(algorithms); }

  /// The given indices of algorithms, together with those of their baselines, in order.
  [[nodiscard]] std::vector<std::size_t> with_baselines(
      const std::vector<std::size_t>& configs) const {
    std::set<std::size_t> all;
    for (const std::size_t index : configs) all.insert({index, algorithms[index].baseline});
    return {all.begin(), all.end()};
  }
};

}  // namespace waymark
