#include "harness/model/verdict.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algorithms/maps/map_text.hpp"

namespace waymark {
namespace {

// This allows for the rounding of a factor such as 1.15 to a double.
constexpr long double factor_precision = 1e-15L;

template <class Map>
std::string fault_in_path(const Map& map, Query query, std::span<const Node> path, Cost cost) {
  if (path.front() != query.source) return "the path does not start at the source";
  if (path.back() != query.target) return "the path does not end at the target";
  Cost sum = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Cost weight = weight_of(map, path[step - 1], path[step]);
    sum = std::min(sum + weight, infinite_cost);
    if (weight == infinite_cost) {
      return fmt::format("step {} of the path, from node {}, is no legal move{}", step,
                         id_text(map, path[step - 1]),
                         index_of(path[step]) < map.node_count() ? "" : ", and leaves the map");
    }
  }
  if (sum != cost) {
    return fmt::format("the path's moves cost {}, which is not the reported cost",
                       static_cast<double>(sum) / static_cast<double>(map.unit()));
  }
  return "";
}

bool keeps(Guarantee guarantee, Cost cost, Cost optimal_cost) {
  if (guarantee.kind == Guarantee::Kind::optimal) return cost == optimal_cost;
  if (guarantee.kind != Guarantee::Kind::within_factor) return true;
  return static_cast<long double>(cost) <=
         guarantee.factor * (1 + factor_precision) * static_cast<long double>(optimal_cost);
}

}  // namespace

Verdict validate_path(const AnyMap& map, Query query, Cost optimal_cost, Guarantee guarantee,
                      std::span<const Node> path, Cost cost) {
  const auto wrong = [](std::string why) {
    return Verdict{.status = Status::wrong, .note = std::move(why)};
  };
  if (path.empty()) {
    if (cost != infinite_cost) return wrong("a cost is reported without a path");
    if (optimal_cost == infinite_cost) return {.status = Status::unreachable};
    if (guarantee.kind == Guarantee::Kind::may_fail) return {.status = Status::failed};
    return wrong("no path is reported, but one exists");
  }
  const std::string fault =
      std::visit([&](const auto& typed) { return fault_in_path(typed, query, path, cost); }, map);
  if (!fault.empty()) return wrong(fault);
  if (cost < optimal_cost) return wrong("the path is cheaper than the reference solver's");
  if (!keeps(guarantee, cost, optimal_cost)) {
    return wrong(fmt::format("the path is not {}: it costs {}, and the shortest {}",
                             guarantee.describe(), cost_text(map, cost),
                             cost_text(map, optimal_cost)));
  }
  return {.status = Status::solved};
}

}  // namespace waymark
