#include "algorithms/k_paths/target_tree.hpp"

namespace waymark {

template <class Map>
TargetTree<Map>::TargetTree(const Setup& setup, const Map& map)
    : map_(map),
      heuristic_(chosen_heuristic(setup).as_bound(Direction::backward)),
      tree_(map.for_guided_search().reversed(), BucketRing(map.weights(), 0)) {}

template <class Map>
[[gnu::flatten]] void TargetTree<Map>::grow_to(Cost radius) {
  heuristic_.with_estimate(map_, [&](const auto& estimate) {
    const auto by_f = by_g_plus(estimate.towards(query_.source));
    if (nodes_.empty()) tree_.start(query_.target, by_f);
    while (tree_.has_open() &&
           (tree_.best_key() <= radius || distance(query_.source) == infinite_cost)) {
      nodes_.push_back(tree_.best());
      tree_.expand_best(by_f);
    }
  });
}

template <class Map>
Cost TargetTree<Map>::start(Query query) {
  query_ = query;
  nodes_.clear();
  grow_to(0);
  return distance(query.source);
}

template class TargetTree<Graph>;
template class TargetTree<Grid>;

}  // namespace waymark
