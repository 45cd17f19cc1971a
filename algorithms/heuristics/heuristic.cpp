#include "algorithms/heuristics/heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark {
namespace {

// Returns the estimate h(node) - h(target), or 0 if that is negative. It is a lower bound, because
// a consistent h falls along a path by no more than the path's cost.
IndirectEstimate minus_target_value(IndirectEstimate estimate) {
  return IndirectEstimate([estimate = std::move(estimate)](Node node, Node target) {
    const auto h = estimate.towards(target);
    return std::max<Cost>(h(node) - h(target), 0);
  });
}

// Returns the options of all heuristics. An option that several share is listed once.
std::vector<Option> options_of_heuristics() {
  std::vector<Option> all;
  for (const HeuristicMaker& maker : Heuristics::all()) {
    for (const Option& option : maker.options) {
      if (std::ranges::count(all, option) == 0) all.push_back(option);
    }
  }
  return all;
}

std::string name_in(const Options& options) {
  const std::string& name = options.choice("heuristic");
  if (name == "auto" && options.was_given("table")) return "table";
  return name == "auto" && options.was_given("landmarks") ? "landmarks" : name;
}

Heuristic made_by(const HeuristicMaker& maker, const Setup& setup) {
  if (!setup.cheapest_map) return maker.make(setup);
  Setup on_cheapest_map = setup;
  on_cheapest_map.map = *setup.cheapest_map;
  return maker.make(on_cheapest_map);
}

Applicability optimal_if(bool Heuristic::* quality, const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  return heuristic.applicability(heuristic.*quality ? Guarantee::optimal()
                                                    : Guarantee::some_path());
}

}  // namespace

IndirectEstimate Heuristic::indirect() const {
  const auto made = []<class Estimate>(const Estimate& typed) {
    if constexpr (std::is_same_v<Estimate, IndirectEstimate>) {
      return typed;
    } else if constexpr (std::is_same_v<Estimate, DeferredEstimate>) {
      return typed();
    } else {
      return IndirectEstimate::of(typed);
    }
  };
  return std::visit(made, estimate);
}

Heuristic Heuristic::as_bound(Direction direction) const {
  Heuristic bound = *this;
  // The inline estimates are already symmetric, and zero at the target.
  if (is_inline()) return bound;
  const IndirectEstimate onward = is_zero_at_target ? indirect() : minus_target_value(indirect());
  bound.estimate = direction == Direction::forward ? onward : onward.reversed();
  bound.is_zero_at_target = true;
  return bound;
}

Applicability Heuristic::applicability(Guarantee guarantee) const {
  return {.guarantee = guarantee,
          .skip_reason = skip_reason,
          .warning = warning,
          .heuristic = name,
          .calls_indirectly = !is_inline()};
}

Option heuristic_option() {
  return {.name = "heuristic",
          .domain = Choices{},
          .default_value = "auto",
          .help =
              "the estimate h; auto is table or landmarks if that option is given, and "
              "otherwise the strongest admissible distance for the map",
          .companions = options_of_heuristics,
          .current_choices = [] { return names_of(Heuristics::all()); }};
}

Heuristic chosen_heuristic(const Setup& setup) {
  const HeuristicMaker& maker = Heuristics::find(name_in(setup.options));
  Heuristic heuristic = made_by(maker, setup);
  if (heuristic.name.empty()) heuristic.name = maker.name;
  heuristic.is_admissible |= heuristic.is_consistent && heuristic.is_zero_at_target;
  for (const HeuristicMaker& other : Heuristics::all()) {
    for (const Option& option : other.options) {
      if (setup.options.was_given(option.name) && std::ranges::count(maker.options, option) == 0 &&
          heuristic.warning.empty()) {
        heuristic.warning =
            fmt::format("'{}' has no effect, because the heuristic is another", option.name);
      }
    }
  }
  return heuristic;
}

Applicability optimal_if_consistent(const Setup& setup) {
  return optimal_if(&Heuristic::is_consistent, setup);
}

Applicability optimal_if_admissible(const Setup& setup) {
  return optimal_if(&Heuristic::is_admissible, setup);
}

Applicability needs_consistency(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  Applicability applicability = heuristic.applicability(Guarantee::optimal());
  if (!heuristic.is_consistent) {
    applicability.skip_reason =
        "the " + heuristic.name + " heuristic is not consistent on this map";
  }
  return applicability;
}

Applicability consistent_and_records_f(const Setup& setup) {
  Applicability applicability = needs_consistency(setup);
  applicability.records_f = true;
  return applicability;
}

}  // namespace waymark
