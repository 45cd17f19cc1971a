#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "harness/model/recorder.hpp"

namespace waymark {

/// Records the two searches that the picture of an episode shows: the first, and one replan. Unless
/// the user names the replan, it is the first at which an arc ahead on the plan became more
/// expensive. If there is no such replan, it is the first of all.
class ReplanPicture {
 public:
  ReplanPicture(Recorder& recorder, Node source) : recorder_(&recorder), trail_{source} {}

  void move_to(Node node) { trail_.push_back(node); }

  /// `known` is the map as the agent knows it, with the `changes` that led to this search.
  void end_search(const AnyMap& known, std::span<const ArcChange> changes, const Path& plan) {
    if (recorder_->is_stopped()) return;
    RecordedSearch search = recorder_->end_search(plan, path_cost(known, plan));
    const Path old_plan = std::exchange(plan_, plan);
    const std::int64_t number = searches_++;
    if (number == 0) {
      recorder_->recording().first = std::move(search);
      return;
    }

    std::vector<ArcChange> rises;
    std::ranges::copy_if(changes, std::back_inserter(rises),
                         [](const ArcChange& arc) { return arc.after > arc.before; });
    const std::optional<std::int64_t> wanted = recorder_->request().replan;
    if (wanted ? number == *wanted : is_any_ahead_on(old_plan, rises)) {
      recorder_->stop();
    } else if (wanted || number > 1) {
      return;
    }
    recorder_->recording().replan = std::move(search);
    recorder_->recording().scene = {.number = number,
                                    .nodes = {{"trail", trail_},
                                              {"old_plan", old_plan},
                                              {"walls", blocked_nodes(known)},
                                              {"risen_tails", ends_of(rises, &ArcChange::tail)},
                                              {"risen_heads", ends_of(rises, &ArcChange::head)}},
                                    .arcs = diagram_arcs(known)};
  }

 private:
  [[nodiscard]] bool is_any_ahead_on(const Path& plan, std::span<const ArcChange> arcs) const {
    const std::span ahead(std::ranges::find(plan, trail_.back()), plan.end());
    return std::ranges::any_of(arcs, [&](const ArcChange& arc) {
      return !std::ranges::search(ahead, Path{arc.tail, arc.head}).empty();
    });
  }

  static Path ends_of(std::span<const ArcChange> arcs, Node ArcChange::* end) {
    Path nodes(arcs.size());
    std::ranges::transform(arcs, nodes.begin(), end);
    return nodes;
  }

  static Path blocked_nodes(const AnyMap& map) {
    Path nodes;
    for (std::size_t index = 0; index < node_count(map); ++index) {
      if (has_node(map, node_at(index)) && !is_passable(map, node_at(index)))
        nodes.push_back(node_at(index));
    }
    return nodes;
  }

  Recorder* recorder_;
  Path trail_;
  Path plan_;
  std::int64_t searches_ = 0;
};

}  // namespace waymark
