#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/formats/osm/restrictions.hpp"

namespace waymark {

/// The ways of an extract, cut into roads at their junctions. Nothing here depends on the metric,
/// or on which further nodes a graph keeps.
struct RoadLayout {
  /// The part of a way from one junction to the next, as two positions in `OsmExtract::way_nodes`.
  struct Road {
    std::uint32_t way;
    std::uint32_t first;
    std::uint32_t last;
  };

  explicit RoadLayout(OsmExtract whole);

  OsmExtract extract;
  std::vector<Manoeuvre> manoeuvres;
  std::vector<Road> roads;
  /// For each node, whether it is on any of the roads.
  std::vector<bool> is_on_a_road;
  /// Whether ways meet or end there, or it is a barrier.
  std::vector<bool> is_junction;
  /// Whether a manoeuvre passes through it.
  std::vector<bool> is_restricted;
  /// Whether every graph must have it. Besides the junctions, those are nodes that tell two roads
  /// between the same junctions apart, and two on each loop.
  std::vector<bool> is_needed;
};

}  // namespace waymark
