#include "scenarios/worlds/world.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace waymark {
namespace {

Cost congestion_factor(const WorldRules& rules) { return rules.congestion > 0 ? rules.factor : 1; }

// An editor is told beforehand how expensive its map can become. On a grid, a script sets the
// factors of cells. On a graph, it sets the weights of arcs, and may add arcs.
std::unique_ptr<MapEditor> editor_on(const Grid& grid, const WorldRules& rules) {
  Cost scripted_factor = 1;
  for (const ScriptedChange& change : rules.script) {
    if (change.kind == ScriptedChange::Kind::set)
      scripted_factor = std::max(scripted_factor, change.weight);
  }
  return MapEditor::of(grid, std::min(congestion_factor(rules) * scripted_factor, max_cell_factor));
}

std::unique_ptr<MapEditor> editor_on(const Graph& graph, const WorldRules& rules) {
  std::vector<Arc> scripted;
  for (const ScriptedChange& change : rules.script) {
    if (change.kind == ScriptedChange::Kind::set)
      scripted.push_back({.tail = change.tail, .head = change.head, .weight = change.weight});
  }
  return MapEditor::of(graph, scripted, congestion_factor(rules));
}

std::unique_ptr<MapEditor> editor_of(const AnyMap& map, const WorldRules& rules) {
  return std::visit([&](const auto& typed) { return editor_on(typed, rules); }, map);
}

// The terrain of a site after a script has opened it, or has set its weight. A cell opens as the
// land or water that it was at first, and a new factor leaves it as it is. An arc opens either way.
Terrain terrain_after(const ScriptedChange& change, const Grid& original, Terrain before) {
  if (change.kind == ScriptedChange::Kind::set) return before;
  return original.terrain(change.head) == Terrain::water ? Terrain::water : Terrain::land;
}
Terrain terrain_after(const ScriptedChange& /*change*/, const Graph& /*original*/,
                      Terrain /*before*/) {
  return Terrain::land;
}

AnyMap cheapest_map_of(const AnyMap& map, const WorldRules& rules) {
  const Grid* grid = map_as<Grid>(map);
  if (grid == nullptr && (rules.is_unknown || rules.obstacles > 0)) {
    throw std::invalid_argument(rules.is_unknown ? "'world: unknown' needs a grid"
                                                 : "moving obstacles need a grid");
  }
  if (rules.is_unknown) {
    // Water is known, because taking it for land would hide the moves within it.
    std::vector<Terrain> cells;
    for (std::int64_t y = 0; y < grid->height(); ++y) {
      for (std::int64_t x = 0; x < grid->width(); ++x) {
        const bool is_water = grid->terrain(grid->node_of({x, y})) == Terrain::water;
        cells.push_back(is_water ? Terrain::water : Terrain::land);
      }
    }
    return Grid(grid->width(), grid->height(), cells, grid->rules());
  }
  if (rules.script.empty()) return map;
  const auto editor = editor_of(map, rules);
  for (const ScriptedChange& change : rules.script) {
    if (change.kind == ScriptedChange::Kind::close) continue;
    const Site site = editor->site_of(change.tail, change.head);
    SiteState cheapest = editor->condition(site);
    if (cheapest.terrain == Terrain::blocked) cheapest.terrain = Terrain::land;
    if (change.kind == ScriptedChange::Kind::set) {
      cheapest.weight = std::min(cheapest.weight, change.weight);
    }
    editor->set(site, cheapest);
  }
  return editor->map();
}

}  // namespace

World::World(AnyMap map, WorldRules rules)
    : original_(std::move(map)),
      rules_(std::move(rules)),
      cheapest_map_(cheapest_map_of(original_, rules_)),
      lasting_(editor_of(original_, rules_)),
      known_(editor_of(rules_.is_unknown ? cheapest_map_ : original_, rules_)),
      known_map_(known_->map()),
      overlays_(lasting_->site_count()) {
  if (rules_.closures == 0 && rules_.congestion == 0 && rules_.obstacles == 0) return;
  for (Site site = 0; site < lasting_->site_count(); ++site) {
    const auto is_open = [&](Site each) {
      return lasting_->condition(each).terrain != Terrain::blocked;
    };
    // The first open site of a link stands for it.
    const auto stands_before = [&](Site other) { return other < site && is_open(other); };
    if (!is_open(site)) continue;
    const std::vector<Site> link = lasting_->sites_of_link(site);
    if (!link.empty() && std::ranges::none_of(link, stands_before)) places_.push_back(site);
  }
}

void World::touch(Site site) {
  if (std::exchange(overlays_[site].is_touched, true)) return;
  touched_.push_back(
      {.site = site, .lasting = lasting_->condition(site), .known = known_->condition(site)});
}

World::Overlay& World::changed(Site site) {
  touch(site);
  if (!std::exchange(overlays_[site].is_unsensed, true)) ++unsensed_count_;
  if (!rules_.sensor_radius) unsensed_.push_back(site);
  return overlays_[site];
}

void World::set_lasting(Site site, SiteState condition) {
  changed(site);
  lasting_->set(site, condition);
}

void World::apply(const ScriptedChange& change) {
  const Site site = lasting_->site_of(change.tail, change.head);
  SiteState condition = lasting_->condition(site);
  if (change.kind == ScriptedChange::Kind::set) condition.weight = change.weight;
  if (change.kind == ScriptedChange::Kind::close) {
    condition.terrain = Terrain::blocked;
  } else {
    condition.terrain = std::visit(
        [&](const auto& map) { return terrain_after(change, map, condition.terrain); }, original_);
  }
  set_lasting(site, condition);
}

void World::learn(Site site) {
  if (std::exchange(overlays_[site].is_unsensed, false)) --unsensed_count_;
  SiteState truth = lasting_->condition(site);
  if (is_held(site)) truth.terrain = Terrain::blocked;
  truth.weight = std::min(truth.weight * overlays_[site].factor, known_->greatest_weight());
  if (truth == known_->condition(site)) return;
  touch(site);
  known_->set(site, truth);
}

std::vector<ArcChange> World::take_known_changes() {
  std::vector<ArcChange> changes = known_->take_changes();
  version_ += changes.empty() ? 0 : 1;
  return changes;
}

std::vector<ArcChange> World::sense(Node agent) {
  std::vector<Site> seen = std::exchange(unsensed_, {});
  if (rules_.sensor_radius && (rules_.is_unknown || unsensed_count_ > 0)) {
    // An unknown world does not change, so cells seen from the last position need no second look.
    const Node earlier = rules_.is_unknown ? std::exchange(last_sensed_from_, agent) : no_node;
    seen = known_->sites_near(agent, *rules_.sensor_radius, earlier);
  }
  for (const Site site : seen) learn(site);
  return take_known_changes();
}

void World::forget_closures() {
  if (!rules_.sensor_radius || rules_.is_unknown) return;
  for (const Original& each : touched_) {
    const SiteState known = known_->condition(each.site);
    const Terrain lasting = lasting_->condition(each.site).terrain;
    if (known.terrain == Terrain::blocked && lasting != Terrain::blocked) {
      changed(each.site);
      known_->set(each.site, {.terrain = lasting, .weight = known.weight});
    }
  }
}

void World::restore() {
  for (const Original& each : std::exchange(touched_, {})) {
    overlays_[each.site] = {};
    if (lasting_->condition(each.site) != each.lasting) lasting_->set(each.site, each.lasting);
    known_->set(each.site, each.known);
  }
  lasting_->take_changes();
  take_known_changes();
  unsensed_.clear();
  unsensed_count_ = 0;
  last_sensed_from_ = no_node;
}

}  // namespace waymark
