#pragma once

#include <functional>
#include <list>
#include <vector>

#include "harness/run/plan.hpp"
#include "harness/run/runner.hpp"
#include "harness/run/warm_up.hpp"
#include "harness/system/shared_array.hpp"

namespace waymark {

/// Makes the assignment of one algorithm on a planned map, as yet without tasks.
Assignment assignment_of(const Experiment& experiment, const PlannedMap& planned,
                         std::size_t config_index, const AnyMap& map,
                         const std::filesystem::path& table_folder);

/// What runs before a block of timed queries.
enum class WarmUp : std::uint8_t {
  /// The warm-up runs separate random queries, as fair timing needs.
  random_queries,
  /// The warm-up runs the tasks themselves, so that the algorithm is asked nothing else.
  own_tasks
};

/// Times and validates some algorithms on one map, on one group of tasks after another.
class MapRun {
 public:
  /// A callback that gets each range of a group's tasks once their outcomes are final.
  using OnRange = std::function<void(std::size_t first, std::size_t end)>;

  /// `configs` are indices of algorithms, each of which must suit the map.
  MapRun(const Experiment& experiment, const PlannedMap& planned, AnyMap map,
         std::span<const std::size_t> configs, const std::filesystem::path& table_folder);

  /// Measures a group of at most `BlockRequest::most_tasks` tasks, which must have their optimal
  /// costs.
  void measure(std::vector<Task> tasks, WarmUp warm_up, const OnRange& on_range,
               const OnProgress& on_progress);

  /// The measurement of the latest group of tasks.
  [[nodiscard]] Measurement& measurement() { return measurement_; }

 private:
  /// The streams are separate, so that running a block again does not change the order of later
  /// rounds.
  struct RandomStreams {
    Random order;
    Random warm_up;
  };

  std::size_t run_range(std::size_t first, std::size_t end, RandomStreams& streams,
                        const OnProgress& on_progress);
  [[nodiscard]] const Runner& farthest_behind() const;

  const PlannedMap* planned_;
  std::chrono::nanoseconds longest_first_pass_;
  Measurement measurement_;
  /// The workers' copy of a group's tasks, followed by its warm-up queries.
  SharedArray<Task> shared_tasks_{BlockRequest::most_tasks + most_warm_up_queries};
  std::unique_ptr<Validator> validator_;
  BlockReply reply_;
  std::list<Runner> runners_;
};

/// Finds the optimal costs of a few tasks, then times and validates each algorithm that suits the
/// map.
Measurement measure(const Experiment& experiment, const PlannedMap& planned, const AnyMap& map,
                    std::vector<Task> tasks, const std::filesystem::path& table_folder,
                    WarmUp warm_up = WarmUp::own_tasks);

}  // namespace waymark
