#include "tests/support/changing_map.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace waymark::test {

ChangingMap::ChangingMap()
    : small_(any_small_map()), greatest_factor_(any_of<Cost>({1, 4})), arcs_(small_.arcs) {
  if (const auto* grid = std::get_if<Grid>(&small_.map)) {
    editor_ = MapEditor::of(*grid, greatest_factor_);
    for (std::int64_t id = 0; id < grid->width() * grid->height(); ++id) {
      cells_.push_back(grid->terrain(grid->node_of({id % grid->width(), id / grid->width()})));
    }
    has_water_ = std::ranges::count(cells_, Terrain::water) > 0;
    small_.map = Grid(grid->width(), grid->height(), std::vector(cells_.size(), Terrain::land),
                      grid->rules());
    return;
  }
  const Graph& graph = std::get<Graph>(small_.map);
  if (graph.weights().path_bound > max_path_cost / greatest_factor_) greatest_factor_ = 1;
  editor_ = MapEditor::of(graph, {}, greatest_factor_);
}

void ChangingMap::change_cell(const Grid& grid) {
  const auto id = any_between<std::int64_t>(0, std::ssize(cells_) - 1);
  const Node cell = grid.node_of({id % grid.width(), id / grid.width()});
  // As in a real world, a grid that starts without water never gets any.
  const Terrain wettest = has_water_ ? Terrain::water : Terrain::land;
  const SiteState condition{
      .terrain = any_of<Terrain>({Terrain::blocked, Terrain::blocked, wettest, Terrain::land,
                                  Terrain::land, Terrain::land, Terrain::land}),
      .weight = any_between<Cost>(1, greatest_factor_)};
  editor_->set(editor_->site_of(cell, cell), condition);
  cells_[static_cast<std::size_t>(id)] = condition.terrain;
  factors_[cell] = condition.weight;
  arcs_ = moves_on(grid, cells_);
  for (auto& [ends, weight] : arcs_) {
    weight *= std::max({factors_[ends.first], factors_[ends.second], Cost{1}});
  }
}

void ChangingMap::change_arc() {
  if (small_.arcs.empty()) return;
  const auto [ends, least] =
      *std::next(small_.arcs.begin(), any_between<std::ptrdiff_t>(0, std::ssize(small_.arcs) - 1));
  const bool closes = any_between(0, 2) == 0;
  arcs_[ends] = least * any_between<Cost>(1, greatest_factor_);
  editor_->set(editor_->site_of(ends.first, ends.second),
               {.terrain = closes ? Terrain::blocked : Terrain::land, .weight = arcs_[ends]});
  if (closes) arcs_.erase(ends);
}

std::vector<ArcChange> ChangingMap::change() {
  for (int left = any_of<int>({1, 1, 2, 6}); left > 0; --left) {
    if (const auto* grid = std::get_if<Grid>(&small_.map)) {
      change_cell(*grid);
    } else {
      change_arc();
    }
  }
  return editor_->take_changes();
}

// By Bellman and Ford.
Cost ChangingMap::distance(Query query) const {
  std::vector distances(node_count(small_.map), infinite_cost);
  distances[index_of(query.source)] = 0;
  for (bool has_improved = true; std::exchange(has_improved, false);) {
    for (const auto& [ends, weight] : arcs_) {
      const Cost offer = distances[index_of(ends.first)] + weight;
      if (offer >= distances[index_of(ends.second)]) continue;
      distances[index_of(ends.second)] = offer;
      has_improved = true;
    }
  }
  return distances[index_of(query.target)];
}

}  // namespace waymark::test
