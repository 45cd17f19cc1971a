#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/core/algorithm.hpp"

namespace waymark::test {

using Arcs = std::map<std::pair<Node, Node>, Cost>;

/// The legal moves on a grid of that size and those rules, if it had these cells.
Arcs moves_on(const Grid& grid, const std::vector<Terrain>& cells);

/// A map, beside its arcs and distances as worked out without the map's own code.
struct SmallMap {
  AnyMap map;
  std::vector<Node> nodes;
  Arcs arcs{};
  /// By Floyd and Warshall. Pairs without a path are missing.
  std::map<std::pair<Node, Node>, Cost> distances{};

  [[nodiscard]] Cost distance(Query query) const;
};

/// These draw from RapidCheck, and so work only inside a property. Graphs have one-way, parallel,
/// free and huge arcs, and maybe points. Grids have water, and any rules.
SmallMap any_small_graph();
SmallMap any_small_grid();
SmallMap any_small_map();
Query any_query(const SmallMap& small);

/// Any value for each option, from the descriptor.
std::map<std::string, std::string> any_options(const Algorithm& algorithm);

/// A value for each node. Most such tables are consistent.
std::shared_ptr<const NodeTable> any_table(const AnyMap& map);

/// The options as given, with `any_table` for each that takes a file.
Options options_on(const AnyMap& map, const Algorithm& algorithm,
                   const std::map<std::string, std::string>& given);

/// The names of the algorithms for a kind of problem.
std::vector<std::string> algorithms_for(const std::string& problem);

/// GoogleTest's name for a test of the algorithm that is its parameter.
inline constexpr auto test_name = [](const auto& info) {
  std::string name = info.param;
  std::ranges::replace(name, '-', '_');
  return name;
};

/// From `least` to `greatest`, however small RapidCheck's cases still are.
template <class Number>
Number any_between(Number least, Number greatest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(least, greatest + 1));
}

template <class T>
T any_of(const std::vector<T>& values) {
  return values[any_between<std::size_t>(0, values.size() - 1)];
}

}  // namespace waymark::test
