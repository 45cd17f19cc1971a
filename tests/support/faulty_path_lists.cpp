// Yen's algorithm with one fault planted in its list, and the same passed off as alternatives.

#include <utility>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/k_paths/path_list_solver.hpp"

namespace waymark {
namespace {

class FaultyList final : public PathListSolver {
 public:
  FaultyList(Setup setup, std::string fault)
      : fault_(std::move(fault)), k_(static_cast<std::size_t>(setup.problem.integer("k"))) {
    const Algorithm& yen = Algorithms::find("yen");
    setup.options = Options(yen.options);
    setup.problem = Options(std::vector<Option>{
        {.name = "k", .domain = IntegerRange{1, 99}, .default_value = "99", .help = ""}});
    solver_ = yen.prepare.make<PathListSolver>(setup);
  }

  Counters solve(Query query, PathList& paths) override {
    PathList all;
    solver_->solve(query, all);
    std::vector<std::size_t> order{0, 1, 2, 3, 4};
    if (fault_ == "skips-the-best") order.erase(order.begin());
    if (fault_ == "skips-one") order.erase(order.begin() + 1);
    if (fault_ == "repeats") order[2] = 1;
    if (fault_ == "unsorted") std::swap(order[1], order[2]);
    if (fault_ == "unsteady" && ++calls_ > 1) order[2] = 3;
    order.resize(fault_ == "too-many" ? k_ + 1 : k_);
    if (fault_ == "stops-early") order.pop_back();
    for (const std::size_t index : order) paths.add(all[index], all.costs[index]);
    if (fault_ == "wrong-cost") ++paths.costs.back();
    if (fault_ == "loops") loop_in_the_last(paths);
    return {};
  }

 private:
  // The test's graph has a free arc from the last path's second node back to its first.
  static void loop_in_the_last(PathList& paths) {
    const Path last(paths[paths.size() - 1].begin(), paths[paths.size() - 1].end());
    paths.nodes.insert(paths.nodes.end() - std::ssize(last), last.begin(), last.begin() + 2);
    paths.ends.back() += 2;
  }

  std::string fault_;
  std::size_t k_;
  std::unique_ptr<PathListSolver> solver_;
  int calls_ = 0;
};

Algorithm faulty_list(const std::string& problem) {
  return {
      .name = "faulty-" + problem,
      .summary = "Yen's list with a planted fault",
      .citation = "",
      .problem = problem,
      .promise = "a right list",
      .options = {{.name = "fault",
                   .domain = Choices{"none", "skips-the-best", "skips-one", "repeats", "unsorted",
                                     "unsteady", "too-many", "stops-early", "wrong-cost", "loops"},
                   .default_value = "none",
                   .help = ""}},
      .assess = always_optimal,
      .prepare = [](const Setup& setup) {
        return std::make_unique<FaultyList>(setup, setup.options.choice("fault"));
      }};
}

const Algorithms::Entry k_paths(faulty_list("k-paths"));
const Algorithms::Entry alternatives(faulty_list("alternatives"));

}  // namespace
}  // namespace waymark
