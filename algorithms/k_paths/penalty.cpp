// The penalty method (Bader, Dees, Geisberger and Sanders 2011): make the arcs of each path that is
// found more expensive, and search again.
// Requires a consistent heuristic. Guarantees a shortest route, and others within the bounds on
// stretch and overlap.

#include <algorithm>
#include <cmath>

#include "algorithms/k_paths/adaptive_astar.hpp"
#include "algorithms/k_paths/alternatives.hpp"

namespace waymark {
namespace {

template <class Map>
class Penalty final : public Alternatives<Map> {
 public:
  Penalty(const Setup& setup, const Map& map)
      : Alternatives<Map>(setup, map),
        map_(map),
        penalty_(setup.options.real("penalty")),
        patience_(setup.options.integer("patience")),
        // The total penalty is limited, because labels must hold a path's cost with its penalties,
        // and a larger range makes them need a full reset more often.
        most_extra_(std::min(map.weights().path_bound + 1, max_path_cost >> 12) << 12),
        search_(map, most_extra_) {}

 private:
  Counters add_routes(Query query, const TargetTree<Map>& to_target, RouteSet& routes) override {
    search_.start(query, to_target);
    path_.assign(routes[0].begin(), routes[0].end());
    extra_left_ = most_extra_;
    for (std::int64_t misses = 0; misses < patience_ && !routes.is_full() && penalise_path();) {
      search_.find(infinite_cost, path_);
      misses = routes.try_add(path_) ? 0 : misses + 1;
    }
    return search_.work();
  }

  // Adds the penalty to each arc of the last path. Returns false if the total would exceed
  // `most_extra_`.
  bool penalise_path() {
    for (std::size_t step = 1; step < path_.size(); ++step) {
      const auto weight = static_cast<double>(weight_of(map_, path_[step - 1], path_[step]));
      const auto extra = static_cast<Cost>(std::ceil(weight * penalty_));
      extra_left_ -= extra;
      if (extra_left_ < 0) return false;
      search_.extra(path_[step - 1], path_[step]) += extra;
    }
    return true;
  }

  Map map_;
  double penalty_;
  std::int64_t patience_;
  Cost most_extra_;
  Cost extra_left_ = 0;
  AdaptiveAStar<Map> search_;
  Path path_;
};

const Algorithms::Entry penalty_entry({
    .name = "penalty",
    .summary = "Searches again and again, with the arcs of each path so far penalised",
    .citation =
        "Bader, Dees, Geisberger and Sanders 2011, Alternative route graphs in road networks",
    .problem = "alternatives",
    .promise = alternatives_promise,
    .options = {{.name = "penalty",
                 .domain = RealRange{0.001, 4},
                 .default_value = "0.1",
                 .help = "the share of its weight, rounded up, that each use adds to an arc"},
                {.name = "patience",
                 .domain = IntegerRange{1, 10'000},
                 .default_value = "20",
                 .help = "it gives up after this many searches in a row that add no route"},
                heuristic_option()},
    .assess = needs_consistency,
    .prepare = path_list_solver<Penalty>,
});

}  // namespace
}  // namespace waymark
