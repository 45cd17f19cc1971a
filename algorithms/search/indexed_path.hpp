#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// A simple path that finds the position of any of its nodes in constant time.
class IndexedPath {
 public:
  explicit IndexedPath(std::size_t node_count) : places_(node_count) {}

  /// Replaces the path. Only the nodes after the prefix that it shares with the old one are
  /// written.
  void assign(std::span<const Node> nodes) {
    const auto [old_rest, new_rest] = std::ranges::mismatch(nodes_, nodes);
    nodes_.erase(old_rest, nodes_.end());
    std::for_each(new_rest, nodes.end(), [this](Node node) { push(node); });
  }

  void push(Node node) {
    places_[node] = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
  }

  [[nodiscard]] bool contains(Node node) const {
    return places_[node] < nodes_.size() && nodes_[places_[node]] == node;
  }

  /// Returns the position of a node, which must be on the path.
  [[nodiscard]] std::size_t place_of(Node node) const { return places_[node]; }

  [[nodiscard]] const Path& nodes() const { return nodes_; }

 private:
  Path nodes_;
  NodeArray<std::uint32_t> places_;
};

}  // namespace waymark
