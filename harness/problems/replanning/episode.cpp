#include "harness/problems/replanning/episode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "algorithms/maps/map_text.hpp"
#include "harness/problems/replanning/replan_picture.hpp"
#include "scenarios/reference/route_reference.hpp"

namespace waymark {
namespace {

// These set the default step limit: the first for a stationary agent, the others for a moving one.
constexpr std::int64_t usual_stay = 100;
constexpr std::int64_t spare_steps = 1000;
constexpr std::int64_t steps_per_move = 20;

class EpisodeRun {
 public:
  EpisodeRun(EpisodeContext& context, Query query, const Streams& streams, bool is_checked,
             Stopwatch& stopwatch)
      : context_(&context),
        world_(context.world),
        stopwatch_(&stopwatch),
        is_checked_(is_checked),
        events_(*world_, query.target, streams),
        source_(query.source),
        agent_(query.source),
        goal_(query.target) {
    if (is_checked_) episode_.trail.push_back(source_);
    if (context.recorder != nullptr) picture_.emplace(*context.recorder, source_);
  }

  Episode run() {
    events_.advance(0, agent_);
    world_->sense(agent_);
    if (context_->version != world_->version()) {
      stopwatch_->prepare([&] { context_->planner->map_was_replaced(); });
    }
    call_planner({}, [&] { return context_->planner->start({.source = agent_, .target = goal_}); });
    while (!ending_ && !(ending_ = reason_to_end())) take_step();
    episode_.verdict = *ending_;
    context_->version = world_->version();
    world_->restore();
    return std::move(episode_);
  }

 private:
  [[nodiscard]] bool moves() const { return context_->agent != Agent::stationary; }
  [[nodiscard]] const WorldRules& rules() const { return world_->rules(); }

  [[nodiscard]] std::int64_t step_limit() const {
    if (context_->step_limit) return *context_->step_limit;
    const std::int64_t scripted = rules().last_scripted_step();
    const bool has_only_script = rules().blockages == 0 && rules().closures == 0 &&
                                 rules().congestion == 0 && rules().obstacles == 0;
    if (!moves()) return std::max(scripted, has_only_script ? 0 : usual_stay);
    const auto moves = rules().is_unknown ? static_cast<std::int64_t>(node_count(world_->known()))
                                          : first_route_moves_.value_or(0);
    const std::int64_t limit = scripted + spare_steps + (steps_per_move * moves);
    return has_plan_ ? limit : std::min(limit, std::max(scripted, last_move_) + spare_steps);
  }

  std::optional<Verdict> reason_to_end() {
    if (stopwatch_->is_over_the_limit()) return Verdict{Status::timeout};
    const bool is_out_of_steps = episode_.steps >= step_limit();
    if (!moves()) {
      if (!is_out_of_steps) return std::nullopt;
      return Verdict{has_plan_ ? Status::solved : Status::unreachable};
    }
    if (agent_ == goal_) return Verdict{Status::solved};
    if (has_plan_) {
      is_worth_waiting_ = false;
    } else if (!is_worth_waiting_ && events_.is_script_over()) {
      if (events_.is_cut_off(agent_)) {
        const bool is_stranded = agent_ != source_ && !events_.is_cut_off(source_);
        return Verdict{Status::unreachable,
                       is_stranded ? "stranded: it took a way that leads neither on nor back" : ""};
      }
      is_worth_waiting_ = true;
    }
    if (is_out_of_steps) return Verdict{Status::step_limit};
    if (episode_.travelled > max_path_cost) {
      return Verdict{Status::step_limit, "the agent has travelled more than 10^18"};
    }
    return std::nullopt;
  }

  void take_step() {
    ++episode_.steps;
    if (moves() && has_plan_) {
      move_agent();
      if (ending_ || agent_ == goal_) return;
    }
    if (is_blockage_due()) {
      ++blockages_;
      episode_.blockages += events_.block(route_ahead()) ? 1 : 0;
    }
    events_.advance(episode_.steps, agent_);
    if (!has_plan_) world_->forget_closures();
    const std::vector<ArcChange> changes = world_->sense(agent_);
    if (changes.empty()) return;
    if (reference_) reference_->note(changes);
    call_planner(changes, [&] { return context_->planner->replan(agent_, changes); });
  }

  // A turn between the copies of a junction is part of a move, so that nothing can change between
  // the agent's choice of a road and its driving along it.
  void move_agent() {
    const Node start = agent_;
    const AnyMap& map = world_->known();
    while (!ending_ && agent_ != goal_ && are_one_place(map, agent_, start)) follow_arc();
    const Node reached = agent_;
    while (!ending_ && agent_ != goal_ && are_one_place(map, agent_, reached) &&
           are_one_place(map, reached, goal_))
      follow_arc();
  }

  void follow_arc() {
    if (context_->agent == Agent::guided) {
      next_ = guide_[static_cast<std::size_t>(++place_on_guide_)];
    } else if (next_ == no_node) {
      stopwatch_->time([&] { next_ = context_->planner->next(agent_); });
    }
    const Cost weight = weight_of(world_->known(), agent_, next_);
    if (weight == infinite_cost) {
      end_with({Status::wrong, "the planner chose a move that is not legal"});
      return;
    }
    episode_.travelled += weight;
    last_move_ = episode_.steps;
    agent_ = std::exchange(next_, no_node);
    if (is_checked_) episode_.trail.push_back(agent_);
    if (picture_) picture_->move_to(agent_);
  }

  // Blockages are spread evenly over the moves of the first route, or over a stationary agent's
  // steps.
  [[nodiscard]] bool is_blockage_due() const {
    const std::int64_t span = moves() ? first_route_moves_.value_or(0) : step_limit();
    return has_plan_ && blockages_ < rules().blockages &&
           episode_.steps * (rules().blockages + 1) >= (blockages_ + 1) * span;
  }

  template <class Search>
  void call_planner(std::span<const ArcChange> changes, Search search) {
    Replan replan;
    const auto time = stopwatch_->time([&] {
      replan = search();
      if (!replan.is_kept) has_plan_ = replan.cost != infinite_cost;
      if (has_plan_ && agent_ != goal_) next_ = context_->planner->next(agent_);
    });
    if (context_->agent == Agent::guided) update_guide();
    // Having no plan changes how the episode goes on, so that answer is checked in timed passes
    // too.
    const Cost optimal_cost = is_checked_ || !has_plan_ ? check(replan) : infinite_cost;
    if (has_plan_ && !first_route_moves_ && !rules().is_unknown && !ending_) {
      first_route_moves_ = std::ssize(without_copies(world_->known(), route_ahead())) - 1;
    }
    if (replan.is_kept) return;
    if (picture_)
      picture_->end_search(world_->known(), changes, has_plan_ ? planned_route() : Path{});
    episode_.replans.push_back({.step = episode_.steps,
                                .agent = agent_,
                                .changed_arcs = std::ssize(changes),
                                .cost = replan.cost,
                                .counters = replan.counters});
    episode_.times.push_back(time);
    if (is_checked_) episode_.optimal_costs.push_back(optimal_cost);
  }

  // Validates the current plan, and returns the optimal cost on the map as the agent knows it.
  Cost check(const Replan& replan) {
    const Path plan = has_plan_ ? planned_route() : Path{};
    const Cost legal_cost = plan.empty() || plan.back() != goal_ ? infinite_cost : cost_of(plan);
    Path better;
    const Cost optimal_cost = reference().improve(agent_, legal_cost, better);
    const Applicability& applicability = context_->applicability;
    const Verdict verdict =
        validate_path(world_->known(), {.source = agent_, .target = goal_}, optimal_cost,
                      replan.is_kept && applicability.may_keep_plans ? Guarantee::some_path()
                                                                     : applicability.guarantee,
                      plan, replan.is_kept ? legal_cost : replan.cost);
    if (!is_answered(verdict.status)) end_with(verdict);
    return optimal_cost;
  }

  // A guided agent keeps to its route for as long as that is a shortest one.
  void update_guide() {
    guide_.erase(guide_.begin(), guide_.begin() + std::exchange(place_on_guide_, 0));
    const Cost to_beat = guide_.empty() ? infinite_cost : cost_of(guide_);
    if (reference().improve(agent_, to_beat, guide_) != infinite_cost) return;
    guide_.clear();
    if (has_plan_) end_with({Status::wrong, "a plan is reported, but no path exists"});
  }

  // Follows the planner's moves from the agent. The route ends short of the goal at an illegal
  // move, or when it is so long that it must have a cycle.
  Path planned_route() {
    Path route{agent_};
    const std::size_t longest = node_count(world_->known());
    stopwatch_->inspect([&] {
      while (route.back() != goal_ && route.size() <= longest) {
        const Node next = context_->planner->next(route.back());
        if (weight_of(world_->known(), route.back(), next) == infinite_cost) break;
        route.push_back(next);
      }
    });
    return route;
  }

  Path route_ahead() {
    if (context_->agent != Agent::guided) return planned_route();
    return {guide_.begin() + place_on_guide_, guide_.end()};
  }

  RouteReference& reference() {
    if (!reference_) reference_.emplace(world_->known(), world_->cheapest_map(), goal_);
    return *reference_;
  }

  [[nodiscard]] Cost cost_of(const Path& path) const { return path_cost(world_->known(), path); }

  void end_with(Verdict verdict) {
    if (ending_) return;
    verdict.note =
        fmt::format("at step {}, on node {}: {}", episode_.steps, id_text(world_->known(), agent_),
                    verdict.note.empty() ? "it found no plan" : verdict.note);
    ending_ = std::move(verdict);
  }

  EpisodeContext* context_;
  World* world_;
  Stopwatch* stopwatch_;
  bool is_checked_;
  Events events_;
  std::optional<RouteReference> reference_;
  Node source_;
  Node agent_;
  Node goal_;
  std::optional<ReplanPicture> picture_;
  bool has_plan_ = false;
  /// The planner's move, if it has already chosen it.
  Node next_ = no_node;
  Path guide_;
  std::ptrdiff_t place_on_guide_ = 0;
  std::optional<std::int64_t> first_route_moves_;
  std::int64_t blockages_ = 0;
  std::int64_t last_move_ = 0;
  bool is_worth_waiting_ = false;
  std::optional<Verdict> ending_;
  Episode episode_;
};

}  // namespace

Episode run_episode(EpisodeContext& context, Query query, const Streams& streams, bool is_checked,
                    Stopwatch& stopwatch) {
  return EpisodeRun(context, query, streams, is_checked, stopwatch).run();
}

}  // namespace waymark
