// An algorithm for the kind of problem in examples/problem, with a fault that can be switched on.

#include <cstddef>
#include <memory>
#include <vector>

#include "examples/problem/tour_solver.hpp"

namespace waymark {
namespace {

class ToursByLegs final : public TourSolver {
 public:
  explicit ToursByLegs(const Setup& setup)
      : solver_(solver_for(setup.options.choice("legs"), setup.map)) {}

  void solve(const Stops& stops, std::vector<Answer>& legs) override {
    for (std::size_t leg = 0; leg < legs.size(); ++leg)
      solver_->solve({stops[leg], stops[leg + 1]}, legs[leg]);
  }

 private:
  std::unique_ptr<Solver> solver_;
};

const Algorithms::Entry tours_by_legs({
    .name = "tours-by-legs",
    .summary = "Claims the shortest tour, which is false unless its legs are found by dijkstra",
    .problem = "tours",
    .promise = "optimal",
    .options = {{"legs", Choices{"dijkstra", "depth-first"}, "dijkstra", "what finds each leg"}},
    .assess = always_optimal,
    .prepare = [](const Setup& setup) { return std::make_unique<ToursByLegs>(setup); },
});

}  // namespace
}  // namespace waymark
