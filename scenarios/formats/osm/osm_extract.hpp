#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "scenarios/formats/osm/car_profile.hpp"

namespace waymark {

/// What an OpenStreetMap file says of the roads for cars, in the latest version of each object.
struct OsmExtract {
  struct Way {
    NodeId id;
    /// The way's nodes are those of `way_nodes` from `first` up to `end`.
    std::uint32_t first;
    std::uint32_t end;
    CarRoad road;
  };

  struct Restriction {
    RestrictionKind kind;
    std::vector<OsmObject::Member> members;
  };

  /// The ways are sorted by id. After them come any that join a road across the 180th meridian.
  std::vector<Way> ways;
  std::size_t own_way_count = 0;
  /// The nodes of all ways end to end, as indices into `ids`.
  std::vector<std::uint32_t> way_nodes;
  /// The OpenStreetMap ids of those nodes, in ascending order.
  std::vector<NodeId> ids;
  /// For each id, its longitude and latitude in millionths of a degree, if the file has them.
  std::vector<std::optional<Point>> places;
  std::vector<bool> is_barrier;
  std::vector<Restriction> restrictions;

  static OsmExtract read(const std::filesystem::path& file);

  [[nodiscard]] const Way* way_with_id(NodeId id) const;
  /// The index of a node in `ids`.
  [[nodiscard]] std::optional<std::uint32_t> node_with_id(NodeId id) const;
};

}  // namespace waymark
