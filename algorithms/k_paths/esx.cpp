// ESX, for edge subset exclusion (Chondrogiannis, Bouros, Gamper, Leser and Blumenthal 2020).
// Requires a consistent heuristic. Guarantees a shortest route, and others within the bounds on
// stretch and overlap.

#include <algorithm>
#include <optional>
#include <vector>

#include "algorithms/k_paths/adaptive_astar.hpp"
#include "algorithms/k_paths/alternatives.hpp"

namespace waymark {
namespace {

template <class Map>
class Esx final : public Alternatives<Map> {
 public:
  Esx(const Setup& setup, const Map& map)
      : Alternatives<Map>(setup, map),
        map_(map),
        sign_(setup.options.choice("removes") == "heaviest" ? 1 : -1),
        search_(map, 0),
        arcs_left_(paths_wanted(setup)) {}

 private:
  Counters add_routes(Query query, const TargetTree<Map>& to_target, RouteSet& routes) override {
    search_.start(query, to_target);
    list_arcs_of_last(routes);
    for (auto route = most_similar(routes); route && !routes.is_full();
         route = most_similar(routes)) {
      if (remove_an_arc_of(*route, routes) && routes.try_add(path_)) list_arcs_of_last(routes);
    }
    return search_.work();
  }

  // Lists the arcs of the newest route, sorted so that the next one to remove is at the back.
  void list_arcs_of_last(const RouteSet& routes) {
    const std::span<const Node> nodes = routes[routes.size() - 1];
    std::vector<Arc>& arcs = arcs_left_[routes.size() - 1];
    arcs.clear();
    for (std::size_t step = 1; step < nodes.size(); ++step) {
      arcs.push_back({nodes[step - 1], nodes[step], weight_of(map_, nodes[step - 1], nodes[step])});
    }
    std::ranges::sort(arcs, {},
                      [&](const Arc& arc) { return std::pair(sign_ * arc.weight, arc.tail); });
  }

  // Returns the route that the last path tried overlaps most, among those that have arcs left to
  // remove.
  [[nodiscard]] std::optional<std::size_t> most_similar(const RouteSet& routes) const {
    std::optional<std::size_t> chosen;
    double greatest = 0;
    for (std::size_t route = 0; route < routes.size(); ++route) {
      const double overlap = arcs_left_[route].empty() ? 0 : routes.tried_overlap_with(route);
      if (overlap > greatest) chosen = route;
      greatest = std::max(greatest, overlap);
    }
    return chosen;
  }

  // Removes arcs of a route until the shortest path changes, and returns whether it has. Removing
  // an arc that the current path does not use needs no search. An arc is put back if no path is
  // within the stretch bound without it.
  bool remove_an_arc_of(std::size_t route, const RouteSet& routes) {
    for (std::vector<Arc>& arcs = arcs_left_[route]; !arcs.empty();) {
      const Arc arc = arcs.back();
      arcs.pop_back();
      search_.extra(arc.tail, arc.head) = infinite_cost;
      if (!routes.tried_uses(arc.tail, arc.head)) continue;
      if (search_.find(routes.limit(), path_)) return true;
      search_.extra(arc.tail, arc.head) = 0;
    }
    return false;
  }

  Map map_;
  Cost sign_;
  AdaptiveAStar<Map> search_;
  std::vector<std::vector<Arc>> arcs_left_;
  Path path_;
};

const Algorithms::Entry esx_entry({
    .name = "esx",
    .summary = "Removes arcs of the most similar route, one at a time, until a new one appears",
    .citation =
        "Chondrogiannis, Bouros, Gamper, Leser and Blumenthal 2020, Finding k-shortest paths "
        "with limited overlap",
    .problem = "alternatives",
    .promise = alternatives_promise,
    .options = {{.name = "removes",
                 .domain = Choices{"heaviest", "lightest"},
                 .default_value = "heaviest",
                 .help = "which arc of a route goes first"},
                heuristic_option()},
    .assess = needs_consistency,
    .prepare = path_list_solver<Esx>,
});

}  // namespace
}  // namespace waymark
