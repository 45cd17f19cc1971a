#include "scenarios/reference/missing_path.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

#include "scenarios/reference/reference_solver.hpp"

namespace waymark {
namespace {

template <class Map>
class MissingPathSearch {
 public:
  MissingPathSearch(const Map& map, Node target, Cost to_beat)
      : map_(map), target_(target), to_beat_(to_beat), labels_(map.node_count()) {
    for (const auto [distance, node] : ReferenceSolver(map.reversed()).reachable_from(target)) {
      labels_[node].rest = distance;
    }
  }

  std::optional<Cost> among(const std::vector<std::span<const Node>>& sorted) {
    std::vector<std::size_t> common(sorted.size() + 1);
    for (std::size_t index = 1; index < sorted.size(); ++index) {
      const auto differs = std::ranges::mismatch(sorted[index], sorted[index - 1]).in1;
      common[index] = static_cast<std::size_t>(differs - sorted[index].begin());
    }
    std::vector<Node> taken;
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      const std::span<const Node> path = sorted[index];
      Cost cost = 0;
      for (std::size_t length = 1; length < path.size(); ++length) {
        labels_[path[length - 1]].is_in_prefix = true;
        // Each prefix is searched from only once, at the first path that has it. The other paths
        // with that prefix come directly after it in the sorted order.
        if (length > common[index]) {
          taken.assign(1, path[length]);
          for (std::size_t other = index + 1; common[other] >= length; ++other) {
            if (common[other] == length) taken.push_back(sorted[other][length]);
          }
          if (const auto found = search_from(path[length - 1], cost, taken)) return found;
        }
        cost += weight_of(map_, path[length - 1], path[length]);
      }
      for (const Node node : path) labels_[node].is_in_prefix = false;
    }
    return std::nullopt;
  }

 private:
  struct Label {
    Cost rest = infinite_cost;
    Cost cost = infinite_cost;
    bool is_in_prefix = false;
  };

  struct Failure {
    Cost cost;
    std::vector<Node> taken;
    std::vector<Node> blockers;
  };

  std::optional<Cost> search_from(Node spur, Cost cost, const std::vector<Node>& taken) {
    if (is_known_to_fail(spur, cost, taken)) return std::nullopt;
    for (const Node node : reached_) labels_[node].cost = infinite_cost;
    reached_.clear();
    blockers_.clear();
    map_.for_each_arc(spur, [&](Node head, Cost weight) {
      if (std::ranges::count(taken, head) == 0) reach(head, cost + weight);
    });
    while (!queue_.empty()) {
      const auto [total, tail] = queue_.top();
      queue_.pop();
      if (tail == target_) return total;
      const Label label = labels_[tail];
      if (total > label.cost + label.rest) continue;
      map_.for_each_arc(tail, [&](Node head, Cost weight) { reach(head, label.cost + weight); });
    }
    if (!reached_.empty()) failures_[spur] = {.cost = cost, .taken = taken, .blockers = blockers_};
    return std::nullopt;
  }

  // A search from `spur` must fail if an earlier one from there did, provided that its prefix is no
  // cheaper, it excludes the same arcs, and every node that blocked the earlier one is still in the
  // prefix.
  [[nodiscard]] bool is_known_to_fail(Node spur, Cost cost, const std::vector<Node>& taken) const {
    const auto last = failures_.find(spur);
    return last != failures_.end() && (cost >= last->second.cost || to_beat_ == infinite_cost) &&
           taken == last->second.taken &&
           std::ranges::all_of(last->second.blockers,
                               [&](Node node) { return labels_[node].is_in_prefix; });
  }

  void reach(Node node, Cost cost) {
    Label& label = labels_[node];
    if (cost >= label.cost || cost + label.rest >= to_beat_) return;
    if (label.is_in_prefix) {
      blockers_.push_back(node);
      return;
    }
    label.cost = cost;
    reached_.push_back(node);
    queue_.emplace(cost + label.rest, node);
  }

  Map map_;
  Node target_;
  Cost to_beat_;
  NodeArray<Label> labels_;
  std::vector<Node> reached_;
  std::vector<Node> blockers_;
  std::unordered_map<Node, Failure> failures_;
  std::priority_queue<std::pair<Cost, Node>, std::vector<std::pair<Cost, Node>>, std::greater<>>
      queue_;
};

}  // namespace

std::optional<Cost> missing_path_cost(const AnyMap& map, const PathList& paths, Cost to_beat) {
  std::vector<std::span<const Node>> sorted(paths.size());
  for (std::size_t index = 0; index < paths.size(); ++index) sorted[index] = paths[index];
  std::ranges::sort(sorted, std::ranges::lexicographical_compare);
  return std::visit(
      [&](const auto& typed) {
        return MissingPathSearch(typed, paths[0].back(), to_beat).among(sorted);
      },
      map);
}

}  // namespace waymark
