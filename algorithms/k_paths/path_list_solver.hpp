#pragma once

#include <cstddef>
#include <memory>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

/// An algorithm that is ready to find several paths for each query on one map.
class PathListSolver {
 public:
  using Interface = PathListSolver;

  virtual ~PathListSolver() = default;

  /// Fills an empty list, cheapest first, and returns the work of the whole query.
  virtual Counters solve(Query query, PathList& paths) = 0;
};

/// A `Search<Map>`, made from the setup and its map.
template <template <class> class Search>
std::unique_ptr<PathListSolver> path_list_solver(const Setup& setup) {
  const auto on_map = [&]<class Map>(const Map& map) -> std::unique_ptr<PathListSolver> {
    return std::make_unique<Search<Map>>(setup, map);
  };
  return std::visit(on_map, setup.map);
}

inline std::size_t paths_wanted(const Setup& setup) {
  return static_cast<std::size_t>(setup.problem.integer("k"));
}

}  // namespace waymark
