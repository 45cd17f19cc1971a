#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "algorithms/replanning/replanner.hpp"
#include "harness/model/recorder.hpp"
#include "harness/model/verdict.hpp"
#include "harness/system/stopwatch.hpp"
#include "scenarios/worlds/events.hpp"

namespace waymark {

/// Whether the agent follows its planner, follows the reference solver, or does not move.
enum class Agent : std::uint8_t { own, guided, stationary };

/// One search of an episode.
struct ReplanRecord {
  std::int64_t step = 0;
  Node agent = no_node;
  std::int64_t changed_arcs = 0;
  Cost cost = infinite_cost;
  Counters counters{};

  bool operator==(const ReplanRecord&) const = default;
};

struct Episode {
  Verdict verdict{.status = Status::solved};
  Cost travelled = 0;
  std::int64_t steps = 0;
  std::int64_t blockages = 0;
  /// The first search, and then each replan.
  std::vector<ReplanRecord> replans{};
  std::vector<std::chrono::nanoseconds> times{};
  /// The optimal cost at each search. It is empty unless the episode was checked.
  std::vector<Cost> optimal_costs{};
  /// The nodes that the agent has been on. It is empty unless the episode was checked.
  Path trail{};

  /// The work of all its searches together.
  [[nodiscard]] Counters work() const {
    Counters sum;
    for (const ReplanRecord& replan : replans) sum += replan.counters;
    return sum;
  }

  friend auto fields(Episode& self) {
    return std::tie(self.verdict, self.travelled, self.steps, self.blockages, self.replans,
                    self.times, self.optimal_costs, self.trail);
  }
};

/// All that the episodes of one planner in one world share.
struct EpisodeContext {
  World* world;
  Replanner* planner;
  Applicability applicability;
  Agent agent = Agent::own;
  std::optional<std::int64_t> step_limit{};
  Recorder* recorder = nullptr;
  /// The value of `World::version` when the planner was last told about the map.
  std::int64_t version = 0;
};

/// Runs one episode, and then restores the world. Each move is checked. Each plan is checked only
/// if `is_checked`, because checking would disturb the caches of a timed planner.
Episode run_episode(EpisodeContext& context, Query query, const Streams& streams, bool is_checked,
                    Stopwatch& stopwatch);

}  // namespace waymark
