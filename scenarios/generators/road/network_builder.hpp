#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "scenarios/generators/road/network.hpp"

namespace waymark::road {

/// Adds junctions and main roads to a network, and keeps the junctions apart.
class NetworkBuilder {
 public:
  /// The network will have at most `capacity` junctions, within a square of that `side`.
  NetworkBuilder(std::size_t capacity, double side);

  [[nodiscard]] std::size_t room() const { return capacity_ - network_.junctions.size(); }
  [[nodiscard]] const Network& network() const { return network_; }
  [[nodiscard]] Network finish() && { return std::move(network_); }

  /// Adds a junction and returns its index. If another lies within `clearance` times its spacing,
  /// returns that one's index instead. Otherwise returns nothing if the network is full.
  std::optional<std::uint32_t> place(Junction junction, double clearance);

  /// Lays a road through the stops. Where it passes another road's junction, the two meet.
  void lay_road(std::span<const Junction> stops, RoadClass road_class);

 private:
  static constexpr std::uint32_t none = 0xFFFF'FFFF;

  [[nodiscard]] std::size_t band_of(double coordinate) const;
  [[nodiscard]] std::optional<std::uint32_t> nearest(Point point, double within) const;

  std::size_t capacity_;
  std::size_t bands_;
  Network network_;
  /// A spatial index, which has a linked list of junctions for each square of a coarse grid.
  std::vector<std::uint32_t> first_in_square_;
  std::vector<std::uint32_t> next_in_square_;
};

}  // namespace waymark::road
