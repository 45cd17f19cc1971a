#include "scenarios/networks/named_pairs.hpp"

#include <cstdint>
#include <vector>

#include "scenarios/input_error.hpp"
#include "scenarios/networks/node_names.hpp"
#include "scenarios/networks/snapper.hpp"

namespace waymark {
namespace {

// Prepares a `Snapper` only when the first place needs one.
class LazySnapper {
 public:
  explicit LazySnapper(const Graph& graph) : graph_(&graph) {}

  Snapper::Snap snap(Position place, Snapper::End end) {
    if (!snapper_) snapper_.emplace(*graph_, Snapper::Bends::included);
    return snapper_->snap(place, end);
  }

 private:
  const Graph* graph_;
  std::optional<Snapper> snapper_;
};

}  // namespace

AnyMap with_ends(const AnyMap& map, const NamedPairs& pairs) {
  const auto* graph = map_as<Graph>(map);
  if (graph == nullptr || graph->shapes().ids.empty()) return map;
  LazySnapper snapper(*graph);
  std::vector<NodeId> lacking;
  const auto note = [&](const NamedEnd& named, Snapper::End end) {
    const std::optional<NodeId> id =
        named.position ? snapper.snap(*named.position, end).id : id_for_name(*graph, named.id);
    if (id && !graph->node_with_id(*id)) lacking.push_back(*id);
  };
  pairs([&](const NamedPair& pair) {
    note(pair.source, Snapper::End::source);
    note(pair.target, Snapper::End::target);
    return true;
  });
  return lacking.empty() ? map : graph->shapes().graph_with(lacking);
}

void pass_on_pairs(const Graph& graph, const NamedPairs& pairs, const OnTask& on_task) {
  LazySnapper snapper(graph);
  const auto node = [&](const NamedEnd& named, Snapper::End end, std::optional<float>& metres) {
    if (!named.position) return existing_node(graph, named.id);
    const Snapper::Snap snap = snapper.snap(*named.position, end);
    metres = static_cast<float>(std::round(100 * snap.metres) / 100);
    const std::optional<Node> found = graph.node_with_id(snap.id);
    return found ? *found : existing_node(graph, std::to_string(snap.id));
  };
  const AnyMap map = graph;
  std::int64_t position = 0;
  pairs([&](const NamedPair& pair) {
    if (position == max_tasks) reject("a map may have at most {} queries", max_tasks);
    Task task{.query = {}, .position = position++, .published = pair.published};
    const Node source = node(pair.source, Snapper::End::source, task.source_snap_metres);
    const Node target = node(pair.target, Snapper::End::target, task.target_snap_metres);
    task.query = query_between(map, source, target);
    return on_task(task);
  });
}

}  // namespace waymark
