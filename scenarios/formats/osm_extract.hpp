#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <vector>

#include "algorithms/maps/graph.hpp"
#include "scenarios/formats/car_profile.hpp"

namespace waymark {

/// What an OpenStreetMap file says of the roads for cars.
struct OsmExtract {
  struct Way {
    /// The index in `way_nodes` just past the way's last node.
    std::size_t end;
    CarRoad road;
  };

  std::vector<Way> ways;
  /// The nodes of all ways end to end, as indices into `ids`.
  std::vector<std::uint32_t> way_nodes;
  /// The OpenStreetMap ids of those nodes, in ascending order.
  std::vector<NodeId> ids;
  /// For each id, its longitude and latitude in millionths of a degree, if the file has them.
  std::vector<std::optional<Point>> places;

  static OsmExtract read(const std::filesystem::path& file);
};

}  // namespace waymark
