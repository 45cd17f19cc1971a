#pragma once

#include <cstddef>
#include <span>

#include "algorithms/search/indexed_path.hpp"

namespace waymark {

/// The path that an agent follows, and how far along it the agent is.
class Route {
 public:
  explicit Route(std::size_t node_count) : path_(node_count) {}

  // The old path is cleared first, because `IndexedPath` can reuse the prefix only of a simple
  // path, and a solver's path may have a loop.
  void assign(std::span<const Node> nodes) {
    path_.assign({});
    path_.assign(nodes);
    first_ = 0;
  }

  /// Drops the part before `node`. Returns false if `node` is not on the rest of the path.
  bool advance_to(Node node) {
    if (!is_ahead(node)) return false;
    first_ = path_.place_of(node);
    return true;
  }

  /// Returns the node after `node` on the path, or `no_node` after the last one.
  [[nodiscard]] Node after(Node node) const {
    const std::size_t place = path_.place_of(node) + 1;
    return place < path_.nodes().size() ? path_.nodes()[place] : no_node;
  }

  [[nodiscard]] bool uses(Node tail, Node head) const {
    return is_ahead(tail) && after(tail) == head;
  }

 private:
  [[nodiscard]] bool is_ahead(Node node) const {
    return path_.contains(node) && path_.place_of(node) >= first_;
  }

  IndexedPath path_;
  std::size_t first_ = 0;
};

}  // namespace waymark
