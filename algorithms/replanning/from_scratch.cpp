// The baseline for replanning: a point-to-point algorithm that searches again for each new plan.
// Requires what that algorithm requires, and gives its guarantee for each plan that it makes anew.

#include "algorithms/replanning/from_scratch.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "algorithms/replanning/replanner.hpp"
#include "algorithms/replanning/route.hpp"

namespace waymark {
namespace {

bool is_backward(const Setup& setup) { return setup.options.choice("direction") == "backward"; }
bool waits_for_a_hit(const Setup& setup) { return setup.options.choice("replan") == "when-hit"; }

Setup oriented(Setup setup) {
  if (!is_backward(setup)) return setup;
  setup.is_reversed = true;
  setup.map = reversed(setup.map);
  if (setup.cheapest_map) setup.cheapest_map = reversed(*setup.cheapest_map);
  return setup;
}

class FromScratch final : public Replanner {
 public:
  FromScratch(const Algorithm& algorithm, const Setup& setup)
      : algorithm_(algorithm),
        setup_(oriented(setup)),
        is_backward_(is_backward(setup)),
        waits_for_a_hit_(waits_for_a_hit(setup)),
        solver_(algorithm.prepare(setup_)),
        route_(node_count(setup.map)) {}

  void map_was_replaced() override {
    note_change();
    prepare_if_needed();
  }

  Replan start(Query query) override {
    goal_ = query.target;
    return search_from(query.source);
  }

  Replan replan(Node agent, std::span<const ArcChange> changes) override {
    note_change();
    if (waits_for_a_hit_ && route_.advance_to(agent) && !is_hit_by(changes))
      return {.is_kept = true};
    return search_from(agent);
  }

  [[nodiscard]] Node next(Node node) const override { return route_.after(node); }

 private:
  void note_change() { is_prepared_ = algorithm_.follows_changes; }

  void prepare_if_needed() {
    if (std::exchange(is_prepared_, true)) return;
    solver_.reset();
    solver_ = algorithm_.prepare(setup_);
  }

  [[nodiscard]] bool is_hit_by(std::span<const ArcChange> changes) const {
    return std::ranges::any_of(changes, [&](const ArcChange& arc) {
      return arc.after > arc.before && route_.uses(arc.tail, arc.head);
    });
  }

  Replan search_from(Node agent) {
    // A solver is never asked about a blocked cell.
    if (is_passable(setup_.map, agent) && is_passable(setup_.map, goal_)) {
      prepare_if_needed();
      solver_->solve(is_backward_ ? Query{goal_, agent} : Query{agent, goal_}, answer_);
      if (is_backward_) std::ranges::reverse(answer_.path);
    } else {
      answer_ = agent == goal_ ? Answer{.path = {agent}, .cost = 0, .counters = {}} : Answer{};
    }
    route_.assign(answer_.path);
    return {.cost = answer_.cost, .counters = answer_.counters};
  }

  Algorithm algorithm_;
  Setup setup_;
  bool is_backward_;
  bool waits_for_a_hit_;
  std::unique_ptr<Solver> solver_;
  bool is_prepared_ = true;
  Answer answer_;
  Route route_;
  Node goal_ = no_node;
};

}  // namespace

std::vector<Option> from_scratch_options() {
  return {{.name = "direction",
           .domain = Choices{"forward", "backward"},
           .default_value = "forward",
           .help = "whether it searches from the agent or from the goal"},
          {.name = "replan",
           .domain = Choices{"on-change", "when-hit"},
           .default_value = "on-change",
           .help = "at every change, or only when an arc ahead on its path closes or costs more"}};
}

Algorithm from_scratch(const Algorithm& algorithm) {
  Algorithm replanner = algorithm;
  replanner.problem = "replanning";
  std::ranges::copy(from_scratch_options(), std::back_inserter(replanner.options));
  replanner.assess = [algorithm](const Setup& setup) {
    Applicability applicability = algorithm.assess(oriented(setup));
    applicability.may_keep_plans = waits_for_a_hit(setup);
    return applicability;
  };
  replanner.prepare = [algorithm](const Setup& setup) {
    return std::make_unique<FromScratch>(algorithm, setup);
  };
  return replanner;
}

}  // namespace waymark
