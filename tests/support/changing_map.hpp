#pragma once

#include <map>
#include <memory>
#include <vector>

#include "algorithms/maps/map_editor.hpp"
#include "tests/support/small_maps.hpp"

namespace waymark::test {

/// A small map that is edited at random, beside a model of it that shares no code with the editor.
/// It draws from RapidCheck.
class ChangingMap {
 public:
  ChangingMap();

  [[nodiscard]] AnyMap map() const { return editor_->map(); }
  [[nodiscard]] const AnyMap& cheapest_map() const { return small_.map; }
  [[nodiscard]] Query any_query() const { return test::any_query(small_); }

  /// Closes, opens, raises and lowers a few sites.
  std::vector<ArcChange> change();

  /// These ask the model.
  [[nodiscard]] const Arcs& arcs() const { return arcs_; }
  [[nodiscard]] Cost distance(Query query) const;

 private:
  void change_cell(const Grid& grid);
  void change_arc();

  SmallMap small_;
  Cost greatest_factor_;
  std::unique_ptr<MapEditor> editor_;
  std::vector<Terrain> cells_;
  bool has_water_ = false;
  std::map<Node, Cost> factors_;
  Arcs arcs_;
};

}  // namespace waymark::test
