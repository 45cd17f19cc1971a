#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "algorithms/ch/hierarchy.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Turns a path through a hierarchy into a path on its map, by unpacking the shortcuts.
class Unpacker {
 public:
  explicit Unpacker(const Hierarchy& hierarchy);

  /// Fills an empty `path` with the nodes from `source` up to the rank `top`, where the two trees
  /// meet, and down to the target.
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
  /// Each node's last position on the path. The array is empty unless the map has zero-weight arcs.
  NodeArray<std::uint32_t> last_places_;
};

}  // namespace waymark
