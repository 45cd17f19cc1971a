#pragma once

#include <memory>
#include <utility>

#include "algorithms/k_paths/path_list_solver.hpp"

namespace waymark {

/// Adapts a shortest-path solver to `PathListSolver`. Its list has at most one path.
class OnePath final : public PathListSolver {
 public:
  explicit OnePath(std::unique_ptr<Solver> solver) : solver_(std::move(solver)) {}

  Counters solve(Query query, PathList& paths) override {
    solver_->solve(query, answer_);
    if (!answer_.path.empty()) paths.add(answer_.path, answer_.cost);
    return answer_.counters;
  }

 private:
  std::unique_ptr<Solver> solver_;
  Answer answer_;
};

/// Returns the descriptor of a shortest-path algorithm as a baseline in a problem that asks for
/// several paths.
inline Algorithm as_yardstick(const Algorithm& algorithm) {
  Algorithm yardstick = algorithm;
  yardstick.assess = [algorithm](const Setup& setup) {
    Applicability applicability = algorithm.assess(setup);
    applicability.finds_one_path = true;
    applicability.add_warning("it finds one path only, as a yardstick");
    return applicability;
  };
  yardstick.prepare = [algorithm](const Setup& setup) {
    return std::make_unique<OnePath>(algorithm.prepare(setup));
  };
  return yardstick;
}

}  // namespace waymark
