// D* Lite, broken in one way.

#include <chrono>
#include <csignal>
#include <thread>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/replanning/replanner.hpp"

namespace waymark {
namespace {

class FaultyReplanner final : public Replanner {
 public:
  explicit FaultyReplanner(Setup setup) : fault_(setup.options.choice("fault")) {
    const Algorithm& sound = Algorithms::find("dstar-lite");
    setup.options = Options(sound.options);
    planner_ = sound.prepare.make<Replanner>(setup);
  }

  Replan start(Query query) override {
    source_ = query.source;
    has_replanned_ = false;
    ++episodes_;
    return planner_->start(query);
  }

  Replan replan(Node agent, std::span<const ArcChange> changes) override {
    has_replanned_ = true;
    if (fault_ == "crash") static_cast<void>(std::raise(SIGABRT));
    if (fault_ == "hang") std::this_thread::sleep_for(std::chrono::hours(1));
    if (fault_ == "dawdles") std::this_thread::sleep_for(std::chrono::milliseconds(300));
    if (fault_ == "gives-up") return {};
    if (fault_ == "keeps-its-plan") return {.is_kept = true};

    std::vector heard(changes.begin(), changes.end());
    std::erase_if(heard, [&](const ArcChange& arc) {
      return fault_ == (arc.after < arc.before ? "ignores-falls" : "ignores-rises");
    });
    Replan result = planner_->replan(agent, heard);
    if (fault_ == "wrong-cost") ++result.cost;
    if (fault_ == "unsteady") result.counters.generated += episodes_;
    return result;
  }

  [[nodiscard]] Node next(Node node) const override {
    if (has_replanned_ && fault_ == "wild-node") return Node{4'000'000'000};
    if (has_replanned_ && fault_ == "circles" && node != source_) return source_;
    return planner_->next(node);
  }

 private:
  std::string fault_;
  std::unique_ptr<Replanner> planner_;
  Node source_ = no_node;
  bool has_replanned_ = false;
  std::int64_t episodes_ = 0;
};

const Algorithms::Entry faulty_replanner({
    .name = "faulty-replanner",
    .summary = "D* Lite with a planted fault",
    .citation = "",
    .problem = "replanning",
    .promise = "optimal",
    .options = {{.name = "fault",
                 .domain = Choices{"crash", "hang", "dawdles", "gives-up", "keeps-its-plan",
                                   "ignores-falls", "ignores-rises", "wrong-cost", "unsteady",
                                   "wild-node", "circles"},
                 .default_value = "crash",
                 .help = ""}},
    .assess = always_optimal,
    .prepare = [](const Setup& setup) { return std::make_unique<FaultyReplanner>(setup); },
});

}  // namespace
}  // namespace waymark
