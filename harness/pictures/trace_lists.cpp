#include <fmt/ostream.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "harness/pictures/traces.hpp"

namespace waymark {
namespace {

/// The OPEN and CLOSED lists of one search tree.
class TreeLists {
 public:
  void open(const Generation& step) {
    std::erase(closed_, step.node);
    const auto [entry, is_new] = open_.try_emplace(step.node, step.priority);
    // A cheaper path that leaves the key alone leaves the node in its place.
    if (entry->second.key != step.priority.key) entry->second = step.priority;
  }

  void close(Node node) {
    open_.erase(node);
    closed_.push_back(node);
  }

  void print(std::ostream& out, const AnyMap& map, std::string_view side, bool has_keys) const {
    std::vector<std::pair<Priority, Node>> queue;
    queue.reserve(open_.size());
    for (const auto& [node, priority] : open_) queue.emplace_back(priority, node);
    std::ranges::sort(queue);
    fmt::print(out, "  {}OPEN:", side);
    for (const auto& [priority, node] : queue) {
      out << ' ' << name_of(map, node)
          << (has_keys ? "(" + cost_text(map, priority.key) + ")" : "");
    }
    fmt::print(out, "\n  {}CLOSED:", side);
    for (const Node node : closed_) out << ' ' << name_of(map, node);
    out << '\n';
  }

 private:
  std::map<Node, Priority> open_;
  Path closed_;
};

}  // namespace

void write_lists(std::ostream& out, const Picture& picture, const Recording& recording) {
  const AnyMap& map = picture.map;
  const RecordedSearch& search = recording.first;
  const auto any_step = [&](auto test) { return std::ranges::any_of(search.generations, test); };
  const bool has_keys = any_step([](const Generation& step) { return step.priority.key != 0; });
  const bool has_two_trees =
      any_step([](const Generation& step) { return step.direction == Direction::backward; });
  std::array<TreeLists, 2> trees;
  const auto tree_of = [&](const auto& step) -> TreeLists& {
    return trees[static_cast<std::size_t>(step.direction)];
  };

  fmt::print(out, "{} from {} to {}\n", recording.label, name_of(map, picture.query.source),
             name_of(map, picture.query.target));
  replay(
      search, [&](const Generation& step) { tree_of(step).open(step); },
      [&](const Expansion& step) { tree_of(step).close(step.node); },
      [&](std::size_t time) {
        if (time == 0) {
          out << "start\n";
        } else {
          const Expansion& step = search.expansions[time - 1];
          fmt::print(out, "{}. expand {}{}, g = {}\n", time, name_of(map, step.node),
                     step.direction == Direction::backward ? " backward" : "",
                     cost_text(map, step.g));
        }
        trees[0].print(out, map, has_two_trees ? "forward " : "", has_keys);
        if (has_two_trees) trees[1].print(out, map, "backward ", has_keys);
      });
  if (search.paths.size() == 0) {
    out << "no path\n";
    return;
  }
  fmt::print(out, "path of cost {}:", cost_with_unit(map, search.paths.costs[0]));
  for (const Node node : without_copies(map, search.paths[0])) out << ' ' << name_of(map, node);
  out << '\n';
}

}  // namespace waymark
