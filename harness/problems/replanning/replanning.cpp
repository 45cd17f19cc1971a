// The kind of problem `replanning`: an agent on its way through a world that is unknown or changes.

#include <algorithm>
#include <utility>

#include "algorithms/replanning/from_scratch.hpp"
#include "harness/problems/replanning/episode_metrics.hpp"
#include "harness/problems/replanning/random_worlds.hpp"
#include "harness/problems/replanning/replanning_settings.hpp"

namespace waymark {
namespace {

Option sees_option() {
  return {.name = "sees",
          .domain = Choices{"sensor", "everything"},
          .default_value = "sensor",
          .help = "everything makes it a yardstick that knows the true map"};
}

bool sees_everything(const AlgorithmConfig& config) {
  return config.options.has("sees") && config.options.choice("sees") == "everything";
}

World world_of(const ReplanningSettings& settings, const AnyMap& map, bool sees_everything) {
  WorldRules rules = settings.rules_on(map);
  if (sees_everything) {
    rules.is_unknown = false;
    rules.sensor_radius.reset();
  }
  return settings.location.blame([&] { return World(map, std::move(rules)); });
}

Setup placed_in(const World& world, Setup setup) {
  setup.map = world.known();
  setup.cheapest_map = world.cheapest_map();
  return setup;
}

class EpisodeExecutor final : public SolverExecutor<Replanner> {
 public:
  EpisodeExecutor(const ReplanningSettings& settings, const Assignment& assignment)
      : SolverExecutor(assignment),
        world_(world_of(settings, assignment.map, sees_everything(*assignment.config))),
        context_{.world = &world_,
                 .planner = nullptr,
                 .applicability = *assignment.applicability,
                 .agent = settings.agent,
                 .step_limit = settings.step_limit,
                 .recorder = assignment.recorder} {
    setup() = placed_in(world_, setup());
  }

  void prepare(TableStore& store) override {
    SolverExecutor::prepare(store);
    context_.planner = &solver();
  }

  ReportedResult run(const Task& task, bool is_checking_pass, Stopwatch& stopwatch,
                     ByteBuffer& payload) override {
    const auto streams = [&](std::string_view kind) {
      return Random(assignment().setting->seed, assignment().setting->scenario,
                    assignment().workload->instance, fmt::format("{} {}", kind, task.position));
    };
    const Episode episode = run_episode(context_, task.query, streams, is_checking_pass, stopwatch);
    if (Recorder* recorder = assignment().recorder)
      recorder->recording().travelled.add(episode.trail, episode.travelled);
    serialize(payload, episode);
    return {.cost = episode.travelled, .counters = episode.work()};
  }

 private:
  World world_;
  EpisodeContext context_;
};

class Replanning final : public Problem {
 public:
  explicit Replanning(ReplanningSettings settings)
      : Problem(settings.options), settings_(std::move(settings)) {}

  [[nodiscard]] Assessor assessor(const AnyMap& map,
                                  std::span<const AlgorithmConfig> configs) const override {
    const auto world = [&](bool is_known) {
      return std::make_shared<const World>(world_of(settings_, map, is_known));
    };
    const auto sensed = world(false);
    const auto known = std::ranges::any_of(configs, sees_everything) ? world(true) : nullptr;
    return [this, map, sensed, known](const AlgorithmConfig& each) {
      Applicability applicability = each.algorithm.assess(
          placed_in(sees_everything(each) ? *known : *sensed,
                    {.map = map, .options = each.options, .problem = options()}));
      add_remarks(each, applicability);
      return applicability;
    };
  }

  [[nodiscard]] std::unique_ptr<QueryExecutor> executor(
      const Assignment& assignment) const override {
    return std::make_unique<EpisodeExecutor>(settings_, assignment);
  }

  [[nodiscard]] std::unique_ptr<Validator> validator(const Workload& /*workload*/,
                                                     const AnyMap& /*map*/) const override {
    return episode_validator(writes_nodes());
  }

  [[nodiscard]] bool has_optimum() const override { return settings_.rules.is_unknown; }

 private:
  void add_remarks(const AlgorithmConfig& config, Applicability& applicability) const {
    const Algorithm& algorithm = config.algorithm;
    const bool searches_from_scratch = Algorithms::find(algorithm.name).problem == default_problem;
    if (searches_from_scratch && !algorithm.follows_changes &&
        !(sees_everything(config) && settings_.rules.is_unknown)) {
      applicability.add_warning("each replan's time includes preparing for the changed map");
    }
    if (settings_.agent != Agent::guided) return;
    if (applicability.guarantee.kind != Guarantee::Kind::optimal || applicability.may_keep_plans) {
      applicability.add_warning(
          "the cost is that of the guide's route; replans.csv has those of its own plans");
    }
    if (sees_everything(config) && settings_.rules.sensor_radius) {
      applicability.skip_reason =
          "with 'sees: everything' it would not be guided along the others' route";
    }
  }

  ReplanningSettings settings_;
};

std::vector<ProblemConfig> read_settings(const Section& section) {
  std::vector<ProblemConfig> all;
  for (const ReplanningSettings& settings : read_replanning(section)) {
    all.push_back(
        {.problem = std::make_shared<Replanning>(settings), .parameters = settings.parameters});
  }
  return all;
}

std::optional<Algorithm> as_replanner(const Algorithm& algorithm) {
  if (algorithm.problem != default_problem) return std::nullopt;
  Algorithm replanner = from_scratch(algorithm);
  replanner.options.push_back(sees_option());
  return replanner;
}

std::vector<OptionGroup> replanning_option_groups() {
  std::vector<Option> gained = from_scratch_options();
  gained.push_back(sees_option());
  return {
      {"changes", "What happens in a changing world, besides any script", change_options()},
      {"from-scratch", "The options that any shortest-path algorithm gains in replanning", gained}};
}

ReportDefaults replanning_report() {
  return {.query_noun = "episode",
          .figures = {{.kind = "box", .metric = "repair_expansions", .only_if = "replans"},
                      {.kind = "box", .metric = "slowest_replan_ns", .only_if = "replans"},
                      {.kind = "latency", .only_if = "replans"}},
          .table_metrics = {"repair_expansions", "slowest_replan_ns"},
          .parameter_titles = {
              {"problem.sensor_radius", "Sensor radius (cells or links)"},
              {"problem.changes.congestion", "Share of the map congested in each step"},
              {"problem.changes.closures", "Share of the map closed in each step"}}};
}

const ProblemKinds::Entry replanning_kind({
    .name = "replanning",
    .summary = "An agent on its way through a world that is unknown or changes",
    .options = replanning_options(),
    .option_groups = replanning_option_groups(),
    .solver = SolverInterface::of<Replanner>("Replanner"),
    .read = read_settings,
    .solve_defaults = "changes: {blockages: 1}",
    .adapt = as_replanner,
    .has_checking_pass = true,
    .metrics = episode_metrics(),
    .details = replan_details(),
    .report = replanning_report(),
    .pictures = {.scene = "replan", .has_replans = true},
    .test_cases = replanning_test_cases(),
});

}  // namespace
}  // namespace waymark
