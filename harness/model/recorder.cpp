#include "harness/model/recorder.hpp"

#include <utility>

#include "algorithms/heuristics/heuristic.hpp"

namespace waymark {

void Recorder::note_h(const Setup& setup, const Applicability& applicability) {
  if (!request_->wants_steps || applicability.heuristic.empty()) return;
  if (!setup.options.has("heuristic")) {
    h_of_ = [](const Generation& step, Query) { return step.priority.key - step.g; };
    return;
  }
  Heuristic heuristic = chosen_heuristic(setup);
  heuristic.estimate = heuristic.indirect();
  h_of_ = [onward = heuristic.indirect(),
           back = heuristic.as_bound(Direction::backward).indirect()](const Generation& step,
                                                                      Query query) {
    return step.direction == Direction::forward ? onward.towards(query.target)(step.node)
                                                : back.towards(query.source)(step.node);
  };
}

void Recorder::begin(Query query) {
  query_ = query;
  current_ = {};

  is_stopped_ = false;
  recording_ = {};
}

void Recorder::generated(Direction direction, Node node, Node parent, Cost g, Priority priority) {
  if (is_stopped_) return;
  Generation step{.node = node,
                  .parent = parent,
                  .g = g,
                  .priority = priority,
                  .h = -1,
                  .time = static_cast<std::uint32_t>(current_.expansions.size()),
                  .direction = direction};
  if (h_of_) step.h = h_of_(step, query_);
  current_.generations.push_back(step);
}

void Recorder::expanded(Direction direction, Node node, Cost g) {
  if (!is_stopped_) current_.expansions.push_back({.node = node, .direction = direction, .g = g});
}

RecordedSearch Recorder::end_search(PathList paths) {
  current_.paths = std::move(paths);
  return std::exchange(current_, {});
}

RecordedSearch Recorder::end_search(const Path& path, Cost cost) {
  PathList paths;
  if (!path.empty()) paths.add(path, cost);
  return end_search(std::move(paths));
}

}  // namespace waymark
