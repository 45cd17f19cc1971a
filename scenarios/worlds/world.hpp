#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "algorithms/maps/map_editor.hpp"
#include "scenarios/worlds/rules.hpp"

namespace waymark {

/// What is true of a map, and what an agent knows of it.
///
/// The true map is the `lasting` map, which has the permanent changes, with the temporary closures
/// and congestion laid over it.
class World {
 public:
  /// Throws `std::invalid_argument` if the rules do not suit the map.
  World(AnyMap map, WorldRules rules);

  [[nodiscard]] const WorldRules& rules() const { return rules_; }
  [[nodiscard]] const AnyMap& original() const { return original_; }
  /// A fixed map with each arc that the agent can ever know of, at its cheapest.
  [[nodiscard]] const AnyMap& cheapest_map() const { return cheapest_map_; }
  [[nodiscard]] const AnyMap& known() const { return known_map_; }
  [[nodiscard]] MapEditor& lasting() { return *lasting_; }

  /// The sites that random changes can hit: each passable cell, or one arc of each link.
  [[nodiscard]] const std::vector<Site>& places() const { return places_; }

  void set_lasting(Site site, SiteState condition);
  void apply(const ScriptedChange& change);

  /// A site is closed for as long as any temporary closure or moving obstacle holds it.
  [[nodiscard]] bool is_held(Site site) const { return overlays_[site].holds > 0; }
  void hold(Site site) { ++changed(site).holds; }
  void release(Site site) { --changed(site).holds; }

  [[nodiscard]] bool is_congested(Site site) const { return overlays_[site].factor > 1; }
  void congest(Site site, Cost factor) { changed(site).factor = static_cast<std::uint8_t>(factor); }

  /// Lets the agent look around, and returns how that changed the known map.
  std::vector<ArcChange> sense(Node agent);

  /// Makes the agent believe that all temporary closures have ended, until it sees otherwise.
  void forget_closures();

  /// Resets the true map and the agent's knowledge to what they were at the start.
  void restore();

  /// Counts the times that the known map has changed.
  [[nodiscard]] std::int64_t version() const { return version_; }

 private:
  struct Overlay {
    std::uint32_t holds = 0;
    std::uint8_t factor = 1;
    bool is_touched = false;
    bool is_unsensed = false;
  };

  struct Original {
    Site site;
    SiteState lasting;
    SiteState known;
  };

  void touch(Site site);
  Overlay& changed(Site site);
  void learn(Site site);
  std::vector<ArcChange> take_known_changes();

  AnyMap original_;
  WorldRules rules_;
  AnyMap cheapest_map_;
  std::unique_ptr<MapEditor> lasting_;
  std::unique_ptr<MapEditor> known_;
  AnyMap known_map_;
  std::vector<Site> places_;
  std::vector<Overlay> overlays_;
  std::vector<Original> touched_;
  /// The sites that have changed since the agent saw them. The list is kept only if there is no
  /// sensor radius, but the count always is.
  std::vector<Site> unsensed_;
  std::size_t unsensed_count_ = 0;
  Node last_sensed_from_ = no_node;
  std::int64_t version_ = 0;
};

}  // namespace waymark
