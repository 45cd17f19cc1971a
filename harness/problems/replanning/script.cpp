#include "harness/problems/replanning/script.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "algorithms/maps/map_editor.hpp"
#include "algorithms/support/words.hpp"
#include "scenarios/networks/weights.hpp"
#include "scenarios/yaml/inline_data.hpp"
#include "scenarios/yaml/section.hpp"

namespace waymark {
namespace {

using Kind = ScriptedChange::Kind;

void read_place(const Field& place, const Grid& grid, ScriptedChange& change) {
  const auto values = place.tuple(change.kind == Kind::set ? "[x, y, factor]" : "[x, y]");
  change.tail = change.head = inline_cell(values[0], values[1], grid);
  if (change.kind == Kind::set) change.weight = values[2].integer("a factor", {1, max_cell_factor});
}

void read_place(const Field& place, const Graph& graph, ScriptedChange& change) {
  const auto values = place.tuple(change.kind == Kind::set ? "[from, to, weight]" : "[from, to]");
  change.tail = inline_node(values[0], graph);
  change.head = inline_node(values[1], graph);
  if (change.tail == change.head) place.location().fail("an arc must join two different nodes");
  if (change.kind != Kind::set) return;
  place.location().blame([&] {
    const auto weight = to_weight(values[2].text(), values[0].text(), values[1].text());
    change.weight = in_unit(weight.value_or(Cost{0}), graph.unit());
    if (!weight) change.kind = Kind::close;
  });
}

std::vector<ScriptedChange> on_all_copies(const ScriptedChange& change, const Grid& /*grid*/) {
  return {change};
}

// The script names junctions, and the road between two of them may join any of their copies. A road
// that the graph lacks can be added only where no turn is restricted.
std::vector<ScriptedChange> on_all_copies(const ScriptedChange& change, const Graph& graph) {
  std::vector<ScriptedChange> all;
  for (std::size_t tail = index_of(change.tail); tail <= index_of(graph.as_target(change.tail));
       ++tail) {
    graph.for_each_arc(node_at(tail), [&](Node head, Cost) {
      if (graph.as_source(head) != change.head) return;
      all.push_back(change);
      all.back().tail = node_at(tail);
      all.back().head = head;
    });
  }
  if (!all.empty()) return all;
  if (graph.as_target(change.tail) != change.tail || graph.as_target(change.head) != change.head) {
    reject(
        "the graph has no arc {} -> {}, and none can be added at a zone, a barrier or a turn "
        "restriction",
        graph.name_of(change.tail), graph.name_of(change.head));
  }
  return {change};
}

Kind kind_of(const Field& member) {
  const std::string key = folded(member.key());
  if (key == "set") return Kind::set;
  return key == "open" ? Kind::open : Kind::close;
}

// An arc that the graph lacks may be opened or closed only if the script gives it a weight.
void require_arcs(const Graph& graph, const std::vector<ScriptedChange>& changes,
                  const std::vector<Location>& locations) {
  std::set<std::pair<Node, Node>> added;
  for (const ScriptedChange& change : changes) {
    if (change.kind == Kind::set) added.emplace(change.tail, change.head);
  }
  for (std::size_t index = 0; const ScriptedChange& change : changes) {
    if (weight_of(graph, change.tail, change.head) == infinite_cost &&
        !added.contains({change.tail, change.head})) {
      locations[index].fail("the graph has no arc {} -> {}", graph.name_of(change.tail),
                            graph.name_of(change.head));
    }
    ++index;
  }
}

}  // namespace

std::vector<ScriptedChange> read_script(const Field& script, const AnyMap& map) {
  std::vector<ScriptedChange> changes;
  std::vector<Location> locations;
  for (const Field& item : script.one_or_more()) {
    if (!item.is_mapping()) {
      item.location().fail("an entry of the script must look like {{step: 3, close: [[4, 7]]}}");
    }
    const Section entry(item);
    entry.allow_only({"step", "close", "open", "set"});
    const std::int64_t step = entry.require("step").integer("step", {0, max_step});
    if (item.members().size() == 1)
      item.location().fail("the key 'close', 'open' or 'set' is needed");
    for (const Field& member : item.members()) {
      if (folded(member.key()) == "step") continue;
      for (const Field& place : member.is_list_of_tuples() ? member.items() : std::vector{member}) {
        ScriptedChange change{.step = step, .kind = kind_of(member), .tail = {}, .head = {}};
        const auto read = [&](const auto& typed) {
          read_place(place, typed, change);
          return place.location().blame([&] { return on_all_copies(change, typed); });
        };
        std::ranges::copy(std::visit(read, map), std::back_inserter(changes));
        locations.resize(changes.size(), place.location());
      }
    }
  }
  if (const auto* graph = map_as<Graph>(map)) require_arcs(*graph, changes, locations);
  std::multimap<std::int64_t, ScriptedChange> by_step;
  for (const ScriptedChange& change : changes) by_step.emplace(change.step, change);
  for (std::size_t index = 0; const auto& [step, change] : by_step) changes[index++] = change;
  return changes;
}

}  // namespace waymark
