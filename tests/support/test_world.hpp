#pragma once

#include <memory>
#include <string>

#include "harness/problems/replanning/episode.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark::test {

/// The `Setup::problem` of an agent of that kind.
inline Options agent_is(const std::string& agent) {
  return Options(std::vector<Option>{
      {.name = "agent", .domain = Choices{agent}, .default_value = agent, .help = ""}});
}

/// A planner in a world, whose episodes are checked.
class TestWorld {
 public:
  TestWorld(const AnyMap& map, const WorldRules& rules, const Algorithm& algorithm,
            const Given& given, Agent agent)
      : world_(map, rules),
        setup_{.map = world_.known(),
               .options = Options(algorithm.options, given),
               .problem = agent_is(agent == Agent::stationary ? "stationary" : "own"),
               .cheapest_map = world_.cheapest_map()},
        context_{.world = &world_,
                 .planner = nullptr,
                 .applicability = algorithm.assess(setup_),
                 .agent = agent} {
    if (!is_refused()) planner_ = algorithm.prepare.make<Replanner>(setup_);
    context_.planner = planner_.get();
  }

  [[nodiscard]] bool is_refused() const { return !context_.applicability.skip_reason.empty(); }

  Episode run(Query query, std::uint64_t seed = 1) {
    Deadline deadline;
    Stopwatch stopwatch({}, deadline);
    return run_episode(
        context_, query, [&](std::string_view kind) { return Random(seed, kind); }, true,
        stopwatch);
  }

 private:
  World world_;
  Setup setup_;
  std::unique_ptr<Replanner> planner_;
  EpisodeContext context_;
};

}  // namespace waymark::test
