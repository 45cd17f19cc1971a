#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "algorithms/ch/hierarchy.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Turns a path through a hierarchy into one on its map.
class Unpacker {
 public:
  explicit Unpacker(const Hierarchy& hierarchy);

  /// Fills an empty path with the way from `source` up to the rank `top` and down to the target.
  void unpack(Node source, const auto& forward, Node top, const auto& backward, Path& path) {
    walks_.clear();
    add_walks_to_root(forward, top);
    std::ranges::reverse(walks_);
    add_walks_to_root(backward, top);
    write_path(source, path);
  }

 private:
  void add_walks_to_root(const auto& tree, Node node) {
    for (; tree.parent(node) != no_node; node = tree.parent(node)) {
      walks_.push_back(hierarchy_.walks[tree.map().walk_place(tree.parent(node), node)]);
    }
  }

  void write_path(Node source, Path& path);
  void split_long_walks();
  void cut_loops(Path& path);

  Hierarchy hierarchy_;
  std::vector<Walk> walks_;
  std::vector<Walk> split_;
  /// Each node's last place on the path. It is empty unless the map has free arcs.
  NodeArray<std::uint32_t> last_places_;
};

}  // namespace waymark
