#pragma once

#include <cstddef>
#include <memory>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

// Every algorithm in this folder is a `PathListSolver`. All but `yen` start from a `TargetTree`,
// which holds shortest paths to the target.
//
// For the k shortest simple paths, k_paths.cpp follows sidetracks off that tree. Where the tree's
// path would run into the prefix before a sidetrack, `TreeRepair` reroutes the nodes concerned. It
// stores the change as a patch of a `PatchedTree`, and `PatchMemory` lets other prefixes reuse the
// patch.
//
// The algorithms for alternative routes derive from `Alternatives`. They offer paths to a
// `RouteSet`, which enforces the bounds on stretch and overlap. `penalty` and `esx` find those
// paths with an `AdaptiveAStar`.

/// An algorithm that is ready to find several paths for each query on one map.
class PathListSolver {
 public:
  using Interface = PathListSolver;

  virtual ~PathListSolver() = default;

  /// Fills an empty list, cheapest first, and returns the work of the whole query.
  virtual Counters solve(Query query, PathList& paths) = 0;
};

/// The `prepare` of an algorithm whose solver is `Search<Map>(setup, map)`.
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
