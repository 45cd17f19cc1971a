#include "harness/problems/replanning/script.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "algorithms/maps/map_editor.hpp"
#include "algorithms/support/words.hpp"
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
  const auto weight = place.location().blame([&] {
    return to_weight(values[2].text(), graph.id_of(change.tail), graph.id_of(change.head));
  });
  change.weight = std::min(weight.value_or(0), max_path_cost / graph.unit()) * graph.unit();
  if (!weight) change.kind = Kind::close;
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
      locations[index].fail("the graph has no arc {} -> {}", graph.id_of(change.tail),
                            graph.id_of(change.head));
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
      for (const Field& place : member.is_list_of_lists() ? member.items() : std::vector{member}) {
        ScriptedChange change{.step = step, .kind = kind_of(member), .tail = {}, .head = {}};
        std::visit([&](const auto& typed) { read_place(place, typed, change); }, map);
        changes.push_back(change);
        locations.push_back(place.location());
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
