#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/queues/bucket_heaps.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/queues/indirect_queue.hpp"
#include "algorithms/search/search_tree.hpp"

// The functions in this file make a `Solver` from a search that is written as a template over
// `SearchTree`s. They choose the types that a `Setup` asks for: the map, the queue, the observer
// and the heuristic. Each `with_...` function passes its choices to a callback `use`, and each
// `..._solver` function is a shorthand for a search with one tree.

namespace waymark {

/// How a search's keys move from a node to its successors, which decides the tuned queue.
enum class Keys : std::uint8_t { are_distances, never_fall, may_fall };

/// Returns `make_tree`, where `make_tree(direction)` returns a new tree. With a second argument
/// `view_of`, the tree searches `view_of(map)`.
template <Reopen Reopening = Reopen::no, class Map>
auto tree_maker(const Map& map, auto make_queue, auto make_watcher) {
  return [=]<class ViewOf = std::identity>(Direction direction, ViewOf view_of = {}) {
    auto view = view_of(direction == Direction::forward ? map : map.reversed());
    return SearchTree<decltype(view), decltype(make_queue()), Reopening,
                      decltype(make_watcher(direction))>(std::move(view), make_queue(),
                                                         make_watcher(direction));
  };
}

/// Calls `use(map, make_watcher)` with the setup's map as its concrete type. If `Only` is given,
/// the map must be of that type, and `use` is compiled for no other.
template <class Only = void, class Use>
auto with_watched_map(const Setup& setup, Use use) {
  const auto on_map = [&](const auto& map) {
    return with_watchers(setup.observer, [&](auto make_watcher) { return use(map, make_watcher); });
  };
  if constexpr (std::is_void_v<Only>) {
    return std::visit(on_map, setup.map);
  } else {
    return on_map(std::get<Only>(setup.map));
  }
}

/// Calls `use(map, make_tree)`. The trees get the queue that the option `queue` names, or the
/// default one if the algorithm has no such option.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Only = void, class Use>
auto with_trees(const Setup& setup, Use use) {
  return with_watched_map<Only>(setup, [&](const auto& map, auto make_watcher) {
    const std::string queue = setup.options.has("queue") ? setup.options.choice("queue") : "auto";
    const auto named = [&] { return IndirectQueue(queue, map.node_count()); };
    const auto tuned = [&] {
      if constexpr (KeyKind == Keys::may_fall) {
        return BucketHeaps(map.weights(), map.node_count());
      } else {
        return BucketRing(map.weights(), KeyKind == Keys::are_distances ? map.weights().least : 0);
      }
    };
    const auto view = KeyKind == Keys::are_distances ? map : map.for_guided_search();
    // An observed search gets a heap for `auto`. The tuned queue may skip sorting, and an observer
    // should see the exact order.
    if constexpr (std::is_same_v<decltype(make_watcher(Direction{})), Unobserved>) {
      if (queue == "auto") return use(map, tree_maker<Reopening>(view, tuned, make_watcher));
    }
    return use(map, tree_maker<Reopening>(view, named, make_watcher));
  });
}

/// A solver that calls `search(tree, query, answer)`.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Only = void, class Search>
std::unique_ptr<Solver> tree_solver(const Setup& setup, Search search) {
  return with_trees<KeyKind, Reopening, Only>(setup, [&](const auto&, const auto& make_tree) {
    return solver_of(search, make_tree(Direction::forward));
  });
}

/// A `tree_solver` for a search whose `tree.map()` must be a `Grid`.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Search>
std::unique_ptr<Solver> grid_solver(const Setup& setup, Search search) {
  return tree_solver<KeyKind, Reopening, Grid>(setup, std::move(search));
}

/// Calls `use(map, make_tree, estimate)`, with the trees of `with_trees` and the heuristic's
/// estimate as its concrete type.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Use>
auto with_guided_trees(const Setup& setup, const Heuristic& heuristic, Use use) {
  return with_trees<KeyKind, Reopening>(setup, [&](const auto& map, const auto& make_tree) {
    const auto bind = [&](const auto& estimate) { return use(map, make_tree, estimate); };
    // Nobody times an observed search, so it is compiled for one kind of estimate only.
    if constexpr (decltype(make_tree(Direction::forward))::is_observed) {
      return bind(heuristic.indirect());
    } else {
      return heuristic.with_estimate(map, bind);
    }
  });
}

/// A solver that calls `search(tree, estimate, query, answer)`.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Search>
std::unique_ptr<Solver> guided_solver(const Setup& setup, const Heuristic& heuristic,
                                      Search search) {
  return with_guided_trees<KeyKind, Reopening>(
      setup, heuristic, [&](const auto& /*map*/, const auto& make_tree, auto estimate) {
        return solver_of(search, make_tree(Direction::forward), std::move(estimate));
      });
}

/// A `guided_solver` for a search whose keys are f. It fills in `Answer::f_tally` for the search.
template <Keys KeyKind, Reopen Reopening = Reopen::no, class Search>
std::unique_ptr<Solver> tallying_solver(const Setup& setup, const Heuristic& heuristic,
                                        Search search) {
  const auto tallied = [search](auto& tree, const auto& estimate, Query query, Answer& answer) {
    tree.count_in(answer.f_tally);
    search(tree, estimate, query, answer);
  };
  return with_guided_trees<KeyKind, Reopening>(
      setup, heuristic, [&](const auto& /*map*/, const auto& make_tree, auto estimate) {
        return solver_of(tallied, TallyingTree(make_tree(Direction::forward)), std::move(estimate));
      });
}

}  // namespace waymark
