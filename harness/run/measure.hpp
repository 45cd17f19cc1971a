#pragma once

#include <functional>
#include <list>
#include <vector>

#include "harness/run/plan.hpp"
#include "harness/run/runner.hpp"
#include "harness/run/warm_up.hpp"
#include "harness/system/shared_array.hpp"

namespace waymark {

/// The work of one contender on a step's map.
Assignment assignment_of(const Experiment& experiment, const PlannedMap& planned,
                         std::size_t config, const AnyMap& map,
                         const std::filesystem::path& table_folder);

/// What runs before a block of timed queries.
enum class WarmUp : std::uint8_t {
  /// Queries that are drawn for the purpose, as fair timing needs.
  drawn_queries,
  /// The tasks themselves, so that the algorithm is asked nothing else.
  own_tasks
};

/// Times and checks some contenders on one map, on one group of tasks after another.
class MapRun {
 public:
  /// Is told of each range of a group's tasks when their outcomes are final.
  using OnRange = std::function<void(std::size_t first, std::size_t end)>;

  /// The contenders must suit the map.
  MapRun(const Experiment& experiment, const PlannedMap& planned, AnyMap map,
         std::span<const std::size_t> configs, const std::filesystem::path& table_folder);

  /// There may be `BlockRequest::most_tasks`. They must have their optimal costs.
  void measure(std::vector<Task> tasks, WarmUp warm_up, const OnRange& on_range,
               const OnProgress& on_progress);

  /// That of the last group.
  [[nodiscard]] Measurement& measurement() { return measurement_; }

 private:
  /// They are apart, so that a retaken block does not change the order of later rounds.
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

/// Solves a few tasks by reference, then times and checks each contender that suits the map.
Measurement measure(const Experiment& experiment, const PlannedMap& planned, const AnyMap& map,
                    std::vector<Task> tasks, const std::filesystem::path& table_folder,
                    WarmUp warm_up = WarmUp::own_tasks);

}  // namespace waymark
