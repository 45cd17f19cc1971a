#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/options.hpp"
#include "algorithms/core/registry.hpp"
#include "algorithms/maps/map.hpp"
#include "scenarios/random.hpp"

namespace waymark {

/// A way to make a map from a stream of random numbers.
struct MapGenerator {
  static constexpr std::string_view kind = "map generator";

  std::string name;
  std::string summary;
  std::vector<Option> options;
  /// Whether its maps are grids. If they are, the options of `grid_rule_options` apply as well.
  bool makes_grid = false;
  std::function<AnyMap(const Options&, const GridRules&, Random&)> generate;
};

using MapGenerators = Registry<MapGenerator>;

}  // namespace waymark
