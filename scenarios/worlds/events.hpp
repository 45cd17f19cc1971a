#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <queue>
#include <span>
#include <string_view>
#include <vector>

#include "scenarios/random.hpp"
#include "scenarios/worlds/world.hpp"

namespace waymark {

/// Gives the stream of random numbers for one kind of change.
using Streams = std::function<Random(std::string_view)>;

/// Makes the changes of one episode. Random changes never close the agent's cell or the goal's.
/// Apart from that and from blockages, they do not depend on the agent, so all planners meet the
/// same ones.
class Events {
 public:
  Events(World& world, Node goal, const Streams& streams);

  /// Makes the changes of a step. Step 0 comes before the first search.
  void advance(std::int64_t step, Node agent);

  /// Permanently closes a cell or link ahead on `route`. Returns false, and closes nothing, if it
  /// finds none that can be closed without cutting the agent off from the goal.
  bool block(std::span<const Node> route);

  /// Whether the goal is unreachable from `agent` even when all temporary closures have ended.
  [[nodiscard]] bool is_cut_off(Node agent) const;

  [[nodiscard]] bool is_script_over() const { return next_scripted_ == rules().script.size(); }

 private:
  struct Ending {
    std::int64_t step;
    Site site;
    bool is_closure;

    auto operator<=>(const Ending&) const = default;
  };

  struct Obstacle {
    Node cell;
    Node last_cell;
    bool is_holding = false;
  };

  [[nodiscard]] const WorldRules& rules() const { return world_->rules(); }
  [[nodiscard]] bool is_spared(Site site, Node agent) const;

  /// Picks about `share` of the world's places at random, and calls `hit(site, end)` for each,
  /// where `end` is the step at which that change is to end.
  template <class Hit>
  void hit_random_places(Random& random, double share, std::int64_t step, Hit hit);

  template <class Change>
  void on_both_ways(Site site, Change change);

  void end_what_is_due(std::int64_t step);
  void move_obstacles(Node agent);

  World* world_;
  Node goal_;
  Random closure_stream_;
  Random congestion_stream_;
  Random obstacle_stream_;
  std::size_t next_scripted_ = 0;
  std::priority_queue<Ending, std::vector<Ending>, std::greater<>> endings_;
  std::vector<Obstacle> obstacles_;
};

}  // namespace waymark
