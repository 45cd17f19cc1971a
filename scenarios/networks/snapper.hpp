#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "algorithms/maps/graph.hpp"
#include "scenarios/networks/main_network.hpp"

namespace waymark {

/// Finds the node of a road at which a route from or to a place on the Earth starts or ends.
class Snapper {
 public:
  enum class End : std::uint8_t { source, target };
  /// Whether the nodes that only shape a road count, though the graph does not have them.
  enum class Bends : bool { left_out, included };

  struct Snap {
    NodeId id;
    double metres;
  };

  /// Throws `std::invalid_argument` unless the graph is a map of the Earth.
  Snapper(const Graph& graph, Bends bends);

  /// Returns the nearest node. If that is cut off from the main network, and a node that is not
  /// lies at most a kilometre farther away, it returns that one. Rejects a place with no node near.
  [[nodiscard]] Snap snap(Position place, End end) const;

 private:
  struct Candidate {
    Position position;
    NodeId id;
    /// For each `End`, whether a route with that end here can use the main network.
    std::array<bool, 2> is_joined;
  };

  void add_bends(const Graph& graph, const MainNetwork& main);

  Projection projection_;
  /// The candidates are sorted by latitude.
  std::vector<Candidate> candidates_;
};

}  // namespace waymark
