#pragma once

#include <vector>

#include "algorithms/core/options.hpp"
#include "algorithms/maps/grid.hpp"

namespace waymark {

/// The options `moves`, `costs` and `corners`.
inline std::vector<Option> grid_rule_options() {
  return {{.name = "moves",
           .domain = Choices{"8", "4"},
           .default_value = "8",
           .help = "with diagonal moves, or without"},
          {.name = "costs",
           .domain = Choices{"octile", "10-14", "uniform"},
           .default_value = "octile",
           .help = "of a straight and a diagonal move: 1 and the root of 2, 10 and 14, or 1 and 1"},
          {.name = "corners",
           .domain = Choices{"forbid", "one-free", "allow"},
           .default_value = "forbid",
           .help = "whether a diagonal move needs both cells beside it free, one, or none"}};
}

inline GridRules grid_rules_from(const Options& options) {
  GridRules rules{.diagonals = options.choice("moves") == "8"};
  if (options.choice("costs") == "10-14") rules.costs = ten_fourteen_costs;
  if (options.choice("costs") == "uniform") rules.costs = uniform_costs;
  if (options.choice("corners") == "one-free") rules.corners = Corners::one_free;
  if (options.choice("corners") == "allow") rules.corners = Corners::allow;
  return rules;
}

}  // namespace waymark
