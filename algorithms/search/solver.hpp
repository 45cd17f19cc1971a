#pragma once

#include <concepts>
#include <memory>
#include <tuple>
#include <utility>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/counters.hpp"
#include "algorithms/search/f_tally.hpp"

namespace waymark {

struct Query {
  Node source;
  Node target;

  bool operator==(const Query&) const = default;
};

/// What a solver found. With no path, `path` is empty and `cost` is `infinite_cost`.
struct Answer {
  Path path;
  Cost cost = infinite_cost;
  Counters counters;
  /// The count of expansions with f below the optimal cost. Only the A* family fills it in.
  FTally f_tally{};
};

/// An algorithm that is ready to answer queries on one map.
class Solver {
 public:
  /// `SolverFactory` reads this to tell which interface a class implements.
  using Interface = Solver;

  virtual ~Solver() = default;

  /// Answers a query. It overwrites `answer`, and reuses the memory of its path.
  void solve(Query query, Answer& answer) {
    answer.path.clear();
    answer.cost = infinite_cost;
    answer.counters = {};
    answer.f_tally.clear();
    search(query, answer);
  }

 private:
  virtual void search(Query query, Answer& answer) = 0;
};

/// A solver that keeps `state` between queries, and calls `search(state..., query, answer)`.
template <class Search, class... State>
std::unique_ptr<Solver> solver_of(Search search, State... state) {
  static_assert(std::invocable<Search&, State&..., Query, Answer&>,
                "a search takes each piece of its state, and then a Query and an Answer&");

  class Bound final : public Solver {
   public:
    explicit Bound(Search&& search, State&&... state)
        : search_(std::move(search)), state_(std::move(state)...) {}

   private:
    // This is flattened, so that a search's speed does not depend on the compiler's inlining
    // budget.
    [[gnu::flatten]] void search(Query query, Answer& answer) override {
      std::apply([&](State&... state) { search_(state..., query, answer); }, state_);
    }

    Search search_;
    std::tuple<State...> state_;
  };
  return std::make_unique<Bound>(std::move(search), std::move(state)...);
}

}  // namespace waymark
