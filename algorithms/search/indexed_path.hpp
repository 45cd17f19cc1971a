#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// A simple path that knows where on it each of its nodes lies.
class IndexedPath {
 public:
  explicit IndexedPath(std::size_t node_count) : places_(node_count) {}

  /// This costs little where the old and the new one start alike.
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

  /// The node must be on the path.
  [[nodiscard]] std::size_t place_of(Node node) const { return places_[node]; }

  [[nodiscard]] const Path& nodes() const { return nodes_; }

 private:
  Path nodes_;
  NodeArray<std::uint32_t> places_;
};

}  // namespace waymark
