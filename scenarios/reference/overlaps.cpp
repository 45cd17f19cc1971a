#include "scenarios/reference/overlaps.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace waymark {
namespace {

/// An arc that at least one of the paths uses.
struct UsedArc {
  Node head;
  std::uint32_t next_of_tail;
  Cost weight;
  std::size_t uses = 0;
  /// The paths so far that differ from the majority on this arc: those that lack it if most paths
  /// use it, and otherwise those that use it.
  std::vector<std::uint32_t> minority{};
  std::size_t last_user = 0;
};

class UsedArcs {
 public:
  explicit UsedArcs(const AnyMap& map) : map_(&map), first_of_tail_(node_count(map)), arcs_(1) {}

  template <class Visit>
  void for_each_of(std::span<const Node> path, Visit visit) {
    for (std::size_t step = 1; step < path.size(); ++step) visit(find(path[step - 1], path[step]));
  }

  std::vector<UsedArc>& all() { return arcs_; }

 private:
  UsedArc& find(Node tail, Node head) {
    for (std::uint32_t place = first_of_tail_[tail]; place != 0;
         place = arcs_[place].next_of_tail) {
      if (arcs_[place].head == head) return arcs_[place];
    }
    const Cost weight = weight_of(*map_, tail, head);
    const auto place = static_cast<std::uint32_t>(arcs_.size());
    return arcs_.emplace_back(UsedArc{.head = head,
                                      .next_of_tail = std::exchange(first_of_tail_[tail], place),
                                      .weight = weight});
  }

  const AnyMap* map_;
  NodeArray<std::uint32_t> first_of_tail_;
  std::vector<UsedArc> arcs_;
};

}  // namespace

// Even thousands of paths differ in few arcs, so two paths are compared only where they differ from
// the majority. Their shared cost is that of the majority's arcs, less what each of them lacks,
// plus the arcs on which both differ from the majority.
std::vector<double> greatest_overlaps(const AnyMap& map, const PathList& paths) {
  UsedArcs arcs(map);
  for (std::size_t index = 0; index < paths.size(); ++index) {
    arcs.for_each_of(paths[index], [](UsedArc& arc) { ++arc.uses; });
  }
  const auto is_usual = [&](const UsedArc& arc) { return 2 * arc.uses > paths.size(); };
  std::vector<UsedArc*> usual;
  Cost usual_cost = 0;
  for (UsedArc& arc : arcs.all()) {
    if (!is_usual(arc)) continue;
    usual.push_back(&arc);
    usual_cost += arc.weight;
  }

  std::vector<double> overlaps(paths.size());
  std::vector<Cost> lacking(paths.size());
  std::vector<Cost> agreed(paths.size());
  for (std::uint32_t index = 0; index < paths.size(); ++index) {
    const auto join_minority = [&](UsedArc& arc) {
      for (const std::uint32_t earlier : arc.minority) agreed[earlier] += arc.weight;
      arc.minority.push_back(index);
    };
    arcs.for_each_of(paths[index], [&](UsedArc& arc) {
      arc.last_user = index + 1;
      if (!is_usual(arc)) join_minority(arc);
    });
    for (UsedArc* arc : usual) {
      if (arc->last_user == index + 1) continue;
      lacking[index] += arc->weight;
      join_minority(*arc);
    }
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      const Cost shared =
          usual_cost - lacking[index] - lacking[earlier] + std::exchange(agreed[earlier], 0);
      const Cost cheaper = std::max<Cost>(std::min(paths.costs[index], paths.costs[earlier]), 1);
      overlaps[index] =
          std::max(overlaps[index], static_cast<double>(shared) / static_cast<double>(cheaper));
    }
  }
  return overlaps;
}

}  // namespace waymark
