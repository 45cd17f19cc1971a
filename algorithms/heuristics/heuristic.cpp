#include "algorithms/heuristics/heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/heuristics/geometric.hpp"
#include "algorithms/heuristics/landmarks.hpp"
#include "algorithms/heuristics/table.hpp"

namespace waymark {
namespace {

// A consistent h falls by no more than the distance, so its fall is a lower bound.
IndirectEstimate less_target_value(IndirectEstimate estimate) {
  return IndirectEstimate([estimate = std::move(estimate)](Node node, Node target) {
    const auto h = estimate.towards(target);
    return std::max<Cost>(h(node) - h(target), 0);
  });
}

std::vector<Option> heuristic_companions() {
  return {{.name = "landmarks",
           .domain = IntegerRange{1, 256},
           .default_value = "16",
           .help = "how many the heuristic of that name has"},
          {.name = "table",
           .domain = NodeTableFile{},
           .default_value = "",
           .help = "the h of each node, for the heuristic of that name"}};
}

std::string name_in(const Options& options) {
  const std::string& name = options.choice("heuristic");
  if (name == "auto" && options.was_given("table")) return "table";
  return name == "auto" && options.was_given("landmarks") ? "landmarks" : name;
}

Heuristic heuristic_named(const std::string& name, const Setup& setup) {
  const AnyMap& map = setup.floor ? *setup.floor : setup.map;
  // A table is written for the map as it was given.
  if (name == "table" && setup.is_reversed) {
    return table_heuristic(setup.options.table("table"), reversed(map))
        .as_bound(Direction::backward);
  }
  if (name == "table") return table_heuristic(setup.options.table("table"), map);
  if (name != "landmarks") return geometric_heuristic(name, map);
  return {.name = name, .estimate = [setup, map] {
            return landmark_estimate(setup, map, setup.options.integer("landmarks"));
          }};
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
  // Those that searches inline are symmetric, and zero at the target.
  if (is_inline()) return bound;
  const IndirectEstimate onward = is_zero_at_target ? indirect() : less_target_value(indirect());
  bound.estimate = direction == Direction::forward ? onward : onward.reversed();
  bound.is_zero_at_target = true;
  return bound;
}

Prospect Heuristic::prospect(Guarantee guarantee) const {
  return {.guarantee = guarantee,
          .refusal = refusal,
          .caveat = caveat,
          .heuristic = name,
          .calls_indirectly = !is_inline()};
}

Option heuristic_option() {
  return {.name = "heuristic",
          .domain = Choices{"auto", "zero", "manhattan", "octile", "chebyshev", "euclidean",
                            "squared-euclidean", "landmarks", "table"},
          .default_value = "auto",
          .help =
              "the estimate h; auto is table or landmarks if that option is given, and "
              "otherwise the strongest admissible distance for the map",
          .companions = heuristic_companions};
}

Heuristic chosen_heuristic(const Setup& setup) {
  Heuristic heuristic = heuristic_named(name_in(setup.options), setup);
  for (const char* companion : {"landmarks", "table"}) {
    if (setup.options.was_given(companion) && heuristic.name != companion &&
        heuristic.caveat.empty()) {
      heuristic.caveat =
          fmt::format("'{}' has no effect, because the heuristic is another", companion);
    }
  }
  return heuristic;
}

Prospect needs_consistency(const Setup& setup) {
  const Heuristic heuristic = chosen_heuristic(setup);
  Prospect prospect = heuristic.prospect(Guarantee::optimal());
  if (!heuristic.is_consistent) {
    prospect.refusal = "the " + heuristic.name + " heuristic is not consistent on this map";
  }
  return prospect;
}

Prospect consistent_and_records_f(const Setup& setup) {
  Prospect prospect = needs_consistency(setup);
  prospect.records_f = true;
  return prospect;
}

}  // namespace waymark
