#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/search/path_list.hpp"
#include "harness/model/verdict.hpp"

namespace waymark {

/// A node that has entered the queue, or has been given a lower g.
struct Generation {
  Node node;
  Node parent;
  Cost g;
  Priority priority;
  /// This is negative if the algorithm has no heuristic.
  Cost h;
  /// The number of expansions so far.
  std::uint32_t time;
  Direction direction;
};

struct Expansion {
  Node node;
  Direction direction;
  Cost g;
};

/// One search, step by step.
struct RecordedSearch {
  std::vector<Generation> generations;
  std::vector<Expansion> expansions;
  /// The paths that the search found.
  PathList paths;

  friend auto fields(RecordedSearch& self) {
    return std::tie(self.generations, self.expansions, self.paths);
  }
};

/// The state of the world at a replan, which a picture shows beside the first search.
struct Scene {
  /// The number of the replan, counted from 1. It is 0 if no replan was recorded.
  std::int64_t number = 0;
  /// Lists of nodes, each under the name by which the kind's Python scene knows it.
  std::vector<std::pair<std::string, Path>> nodes;
  /// The arcs as they then were, if the map is drawn as a diagram.
  std::vector<Arc> arcs;

  friend auto fields(Scene& self) { return std::tie(self.number, self.nodes, self.arcs); }
};

/// What an algorithm did on one query, in an untimed run with an observer.
struct Recording {
  std::string label;
  Verdict verdict{.status = Status::solved};
  /// The expansions of the whole query, including any that the observer was not told of.
  std::optional<std::int64_t> expansions{};
  RecordedSearch first{};
  /// The later search to show, if `scene.number` says that there was one.
  RecordedSearch replan{};
  Scene scene{};
  /// If an agent moved, this is its route, which need not be that of any search.
  PathList travelled{};

  /// Only these members pass from a worker to its parent, which knows the rest.
  friend auto fields(Recording& self) {
    return std::tie(self.first, self.replan, self.scene, self.travelled);
  }
};

/// A graph this small is drawn as a diagram, with its ids and weights, and needs no coordinates.
/// A map of the Earth never is.
bool is_diagram(const Graph& graph);

/// The arcs of a map that has few enough nodes for a diagram. Any other map gives none.
std::vector<Arc> diagram_arcs(const AnyMap& map);

/// Whether a picture can place the map's nodes.
bool can_be_drawn(const AnyMap& map);

}  // namespace waymark
