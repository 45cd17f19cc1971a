#pragma once

#include "algorithms/k_paths/path_list_solver.hpp"
#include "algorithms/k_paths/route_set.hpp"
#include "algorithms/k_paths/target_tree.hpp"

namespace waymark {

/// The base of the algorithms for alternative routes. It finds the shortest route, and the distance
/// to the target from every node that a route within the stretch bound could pass. A subclass then
/// adds further routes.
template <class Map>
class Alternatives : public PathListSolver {
 public:
  Alternatives(const Setup& setup, const Map& map) : to_target_(setup, map), routes_(setup) {}

  Counters solve(Query query, PathList& paths) final {
    if (to_target_.start(query) == infinite_cost) return to_target_.counters();
    shortest_.clear();
    to_target_.append_path(query.source, shortest_);
    routes_.start(shortest_);
    Counters work;
    if (!routes_.is_full() && query.source != query.target) {
      to_target_.grow_to(routes_.limit());
      work = add_routes(query, to_target_, routes_);
    }
    routes_.report(paths);
    work += to_target_.counters();
    return work;
  }

 private:
  /// Adds routes to `routes`, which already has the shortest one, and returns the work that this
  /// took.
  virtual Counters add_routes(Query query, const TargetTree<Map>& to_target, RouteSet& routes) = 0;

  TargetTree<Map> to_target_;
  RouteSet routes_;
  Path shortest_;
};

inline constexpr const char* alternatives_promise =
    "a shortest route, and up to k - 1 more within both bounds";

}  // namespace waymark
