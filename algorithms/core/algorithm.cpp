#include "algorithms/core/algorithm.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waymark {
namespace {

bool has_water(const Grid& grid) {
  for (std::size_t index = 0; index < grid.node_count(); ++index) {
    if (grid.terrain(node_at(index)) == Terrain::water) return true;
  }
  return false;
}

std::string skip_reason_on(const AnyMap& map) {
  const auto* grid = map_as<Grid>(map);
  if (grid == nullptr) return skip_reason_unless<Grid>(map);
  if (!grid->rules().diagonals) return "it needs 'moves: 8'";
  if (grid->rules().corners != Corners::forbid) return "it needs 'corners: forbid'";
  if (grid->has_factors()) return "it needs moves whose costs are the same everywhere";
  if (has_water(*grid)) return "it needs a grid without water";
  return "";
}

}  // namespace

std::string Guarantee::describe() const {
  switch (kind) {
    case Kind::optimal:
      return "optimal";
    case Kind::within_factor:
      return fmt::format("within a factor of {}", factor);
    case Kind::some_path:
      return "some path";
    case Kind::may_fail:
      break;
  }
  return "may fail";
}

Counter Setup::counter(std::string_view name) const {
  if (!own_counters) return Counter(std::make_shared<std::int64_t>());
  const auto column = std::ranges::find(own_counters->columns, name, &CounterColumn::name);
  if (column == own_counters->columns.end()) {
    throw std::logic_error(fmt::format("{} is not among the algorithm's .counters", quote(name)));
  }
  return Counter({own_counters, &own_counters->values.at(static_cast<std::size_t>(
                                    column - own_counters->columns.begin()))});
}

std::unique_ptr<Solver> solver_for(std::string_view name, const AnyMap& map,
                                   const std::map<std::string, std::string>& options) {
  const Algorithm& algorithm = Algorithms::find(name);
  const Setup setup{.map = map, .options = Options(algorithm.options, options)};
  const std::string skip_reason = algorithm.prepare.makes<Solver>()
                                      ? algorithm.assess(setup).skip_reason
                                      : "its problem is " + algorithm.problem;
  if (!skip_reason.empty()) {
    throw std::invalid_argument(fmt::format("{} cannot be used: {}", algorithm.name, skip_reason));
  }
  return algorithm.prepare(setup);
}

std::string skip_reason_unless_plain_grid(const Setup& setup) {
  // The current map shows congestion, because a grid that can get congested has its cell factors
  // from the start. Water that appears later shows only on the cheapest map.
  const std::string skip_reason = skip_reason_on(setup.map);
  return skip_reason.empty() && setup.cheapest_map ? skip_reason_on(*setup.cheapest_map)
                                                   : skip_reason;
}

}  // namespace waymark
