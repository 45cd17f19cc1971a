#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "algorithms/maps/map.hpp"

namespace waymark {

/// What can change on a map: a cell of a grid, or an arc of a graph.
using Site = std::uint32_t;

/// The most that a cell's moves may be made dearer by.
inline constexpr Cost max_cell_factor = 255;

struct Condition {
  /// An arc is `land`, or `blocked` when it is closed.
  Terrain terrain;
  /// An arc's weight, or a cell's factor. A move takes the greater factor of its two cells.
  Cost weight;

  bool operator==(const Condition&) const = default;
};

/// Changes its own copy of a map in place, so that all copies of `map()` see the changes.
class MapEditor {
 public:
  /// A cell's factor must never exceed `greatest_factor`.
  static std::unique_ptr<MapEditor> of(const Grid& grid, Cost greatest_factor);

  /// An arc's weight must stay from the least to `greatest_factor` times the greatest that the
  /// graph and `further` give it. Arcs that only `further` has start closed. Throws
  /// `std::invalid_argument` if a path could then cost too much.
  static std::unique_ptr<MapEditor> of(const Graph& graph, std::span<const Arc> further,
                                       Cost greatest_factor);

  virtual ~MapEditor() = default;

  [[nodiscard]] virtual AnyMap map() const = 0;
  [[nodiscard]] virtual Site site_count() const = 0;
  /// The most that `Condition::weight` can hold on this type of map.
  [[nodiscard]] virtual Cost greatest_weight() const = 0;
  [[nodiscard]] virtual Condition condition(Site site) const = 0;
  virtual void set(Site site, Condition condition) = 0;

  /// The arcs whose weights differ from those at the last call.
  virtual std::vector<ArcChange> take_changes() = 0;

  /// The site that a move enters or uses. It must exist, open or closed.
  [[nodiscard]] virtual Site site_of(Node tail, Node head) const = 0;

  /// The site that a node is, on a grid.
  [[nodiscard]] virtual std::optional<Site> site_under(Node node) const = 0;

  /// The opposite arc of a two-way link, and otherwise the site itself.
  [[nodiscard]] virtual Site twin_of(Site site) const = 0;

  /// On a grid, the 8 neighbours and all cells within `radius`. On a graph, both ways of all links
  /// within that many links, closed ones too. Those near `earlier`, if any, may be left out.
  virtual std::vector<Site> sites_near(Node centre, std::int64_t radius, Node earlier) = 0;
};

}  // namespace waymark
