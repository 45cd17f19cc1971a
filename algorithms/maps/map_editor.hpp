#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// The index of a part of a map that can change: a cell of a grid, or an arc of a graph.
using Site = std::uint32_t;

/// The greatest factor by which congestion may multiply the cost of a cell's moves.
inline constexpr Cost max_cell_factor = 255;

/// The state of one site.
struct SiteState {
  /// A cell's terrain. An arc is `land` while it is open, and `blocked` while it is closed.
  Terrain terrain;
  /// An arc's weight, or a cell's factor. A move takes the greater factor of its two cells.
  Cost weight;

  bool operator==(const SiteState&) const = default;
};

/// Changes its own copy of a map in place, so that all copies of `map()` see the changes.
class MapEditor {
 public:
  /// Returns an editor of a copy of `grid`. A cell's factor must never exceed `greatest_factor`.
  static std::unique_ptr<MapEditor> of(const Grid& grid, Cost greatest_factor);

  /// Returns an editor of a copy of `graph`. `further` lists other arcs and weights that may appear
  /// later; arcs that only it has start closed. An arc's weight must stay between the least weight
  /// that the two give it and `greatest_factor` times the greatest. Throws `std::invalid_argument`
  /// if a path could then cost more than `max_path_cost`.
  static std::unique_ptr<MapEditor> of(const Graph& graph, std::span<const Arc> further,
                                       Cost greatest_factor);

  virtual ~MapEditor() = default;

  [[nodiscard]] virtual AnyMap map() const = 0;
  [[nodiscard]] virtual Site site_count() const = 0;
  /// The most that `SiteState::weight` can hold on this type of map.
  [[nodiscard]] virtual Cost greatest_weight() const = 0;
  [[nodiscard]] virtual SiteState condition(Site site) const = 0;
  virtual void set(Site site, SiteState condition) = 0;

  /// Returns the arcs whose weights have changed since the last call.
  virtual std::vector<ArcChange> take_changes() = 0;

  /// Returns the site of a move: the cell that it enters, or the arc that it uses. The arc must
  /// exist, but may be closed.
  [[nodiscard]] virtual Site site_of(Node tail, Node head) const = 0;

  /// Returns a node's own site on a grid, and nothing on a graph, whose sites are arcs.
  [[nodiscard]] virtual std::optional<Site> site_of_node(Node node) const = 0;

  /// Returns the sites that change together with `site`, itself included. On a graph they are the
  /// arcs between the same two junctions, in either direction. A turn between the copies of one
  /// junction never changes, and has none.
  [[nodiscard]] virtual std::vector<Site> sites_of_link(Site site) const = 0;

  /// Returns the sites around `centre`. On a grid, those are its 8 neighbours and all cells within
  /// `radius`. On a graph, they are all arcs, open or closed, within `radius` hops in either
  /// direction. Sites that are also around `earlier` may be left out, unless that is `no_node`.
  virtual std::vector<Site> sites_near(Node centre, std::int64_t radius, Node earlier) = 0;
};

}  // namespace waymark
