#include "algorithms/k_paths/route_set.hpp"

#include <algorithm>
#include <numeric>

#include "algorithms/k_paths/path_list_solver.hpp"

namespace waymark {
namespace {

constexpr std::int64_t million = 1'000'000;

// The small addend keeps a bound like 1.2, which a double holds as 1.1999..., from being cut.
std::int64_t in_millionths(double bound) {
  return static_cast<std::int64_t>((bound * million) + 1e-7);
}

Cost times(Cost cost, std::int64_t millionths) {
  return static_cast<Cost>(
      std::min<__int128_t>(__int128_t{cost} * millionths / million, max_path_cost));
}

}  // namespace

RouteSet::RouteSet(const Setup& setup)
    : map_(setup.map),
      k_(paths_wanted(setup)),
      stretch_millionths_(in_millionths(setup.problem.real("stretch"))),
      overlap_millionths_(in_millionths(setup.problem.real("overlap"))),
      tried_(node_count(setup.map)) {}

void RouteSet::start(const Path& shortest) {
  routes_.clear();
  limit_ = max_path_cost;
  try_add(shortest);
  limit_ = times(tried_cost_, stretch_millionths_);
}

bool RouteSet::may_share(std::size_t route, Cost cost, Cost shared) const {
  return __int128_t{shared} * million <=
         __int128_t{std::min(cost, routes_.costs[route])} * overlap_millionths_;
}

Cost RouteSet::tried_shares_with(std::size_t route) const {
  const std::span<const Node> nodes = routes_[route];
  Cost shared = 0;
  for (std::size_t step = 1; step < nodes.size(); ++step) {
    if (tried_uses(nodes[step - 1], nodes[step])) shared += tried_[nodes[step - 1]].weight;
  }
  return shared;
}

double RouteSet::tried_overlap_with(std::size_t route) const {
  return static_cast<double>(tried_shares_with(route)) /
         static_cast<double>(std::max<Cost>(std::min(tried_cost_, routes_.costs[route]), 1));
}

bool RouteSet::try_add(const Path& path) {
  tried_.clear();
  tried_cost_ = 0;
  for (std::size_t step = 1; step < path.size(); ++step) {
    const Node tail = path[step - 1];
    if (tried_.contains(path[step])) return false;
    const Cost weight = weight_of(map_, tail, path[step]);
    tried_cost_ += tried_.insert(tail, {.head = path[step], .weight = weight}).weight;
  }
  if (tried_cost_ > limit_) return false;
  for (std::size_t route = 0; route < routes_.size(); ++route) {
    if (!may_share(route, tried_cost_, tried_shares_with(route))) return false;
    if (std::ranges::equal(path, routes_[route])) return false;
  }
  routes_.add(path, tried_cost_);
  return true;
}

void RouteSet::report(PathList& paths) const {
  std::vector<std::size_t> order(routes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](std::size_t route) { return std::pair(routes_.costs[route], route); });
  for (const std::size_t route : order) paths.add(routes_[route], routes_.costs[route]);
}

}  // namespace waymark
