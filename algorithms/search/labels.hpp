#pragma once

#include <cstdint>
#include <limits>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Each node's g, and whether it is open or closed, in one number that one comparison can test.
///
/// An open node holds `base + g`, and a closed one `base - 1 - g`. Each search lowers the base so
/// far that all older labels lie above its own, where they read as unreached.
class Labels {
 public:
  /// A label is a distinct type, so that the compiler knows that it cannot alias a counter.
  enum class Label : std::uint64_t {};

  /// No g may exceed `path_bound`.
  Labels(std::size_t node_count, Cost path_bound)
      : labels_(node_count, never_written), path_bound_(path_bound) {}

  /// Makes every node unreached. The array is rewritten only when the base cannot be lowered
  /// further.
  void reset() {
    const Cost span = (2 * path_bound_) + 2;
    if (base_ < shifted(Label{0}, 2 * span)) {
      labels_.fill(never_written);
      base_ = highest_base;
    }
    base_ = shifted(base_, -span);
    ceiling_ = shifted(base_, path_bound_);
  }

  [[nodiscard]] bool is_reached(Node node) const { return labels_[node] <= ceiling_; }
  [[nodiscard]] bool is_open(Node node) const {
    return static_cast<std::uint64_t>(above_base(node)) <= static_cast<std::uint64_t>(path_bound_);
  }
  [[nodiscard]] bool is_closed(Node node) const { return labels_[node] < base_; }

  /// Returns a node's g, or `infinite_cost` if it has not been reached.
  [[nodiscard]] Cost g(Node node) const {
    if (!is_reached(node)) return infinite_cost;
    return is_closed(node) ? -1 - above_base(node) : above_base(node);
  }

  /// Returns a node's g if it is open, and otherwise `infinite_cost`.
  [[nodiscard]] Cost open_g(Node node) const {
    return is_open(node) ? above_base(node) : infinite_cost;
  }

  /// Returns a node's g if it is closed, and otherwise `infinite_cost`.
  [[nodiscard]] Cost closed_g(Node node) const {
    return is_closed(node) ? -1 - above_base(node) : infinite_cost;
  }

  /// Returns a test `(head, weight)` for the arcs from a node at cost `g`. It accepts an arc that
  /// lowers the g of its head, unless the head is closed.
  [[nodiscard]] auto improvement_from(Cost g) const {
    return [labels = labels_.data(), tail = shifted(base_, g)](Node head, Cost weight) {
      return shifted(tail, weight) < labels[index_of(head)];
    };
  }

  /// Returns a test like that of `improvement_from`, which also accepts an arc that lowers the g of
  /// a closed head.
  [[nodiscard]] auto reopening_from(Cost g) const {
    return [labels = labels_.data(), improves = improvement_from(g), tail = shifted(base_, -1 - g)](
               Node head, Cost weight) {
      return (unsigned{improves(head, weight)} |
              unsigned{labels[index_of(head)] < shifted(tail, -weight)}) != 0;
    };
  }

  void open(Node node, Cost g) { labels_[node] = shifted(base_, g); }

  /// Opens a node at cost `g`, or makes it unreached if `g` is `infinite_cost`.
  void open_or_forget(Node node, Cost g) {
    labels_[node] = g == infinite_cost ? never_written : shifted(base_, g);
  }

  /// Closes an open node, and returns its g.
  Cost close(Node node) {
    const Cost g = above_base(node);
    labels_[node] = shifted(base_, -1 - g);
    return g;
  }

  [[nodiscard]] const NodeArray<Label>& array() const { return labels_; }

 private:
  static constexpr Label highest_base{std::uint64_t{15} * max_path_cost};
  static constexpr Label never_written{std::numeric_limits<std::uint64_t>::max()};

  static Label shifted(Label label, Cost by) {
    return Label{static_cast<std::uint64_t>(label) + static_cast<std::uint64_t>(by)};
  }

  [[nodiscard]] Cost above_base(Node node) const {
    return static_cast<Cost>(static_cast<std::uint64_t>(labels_[node]) -
                             static_cast<std::uint64_t>(base_));
  }

  NodeArray<Label> labels_;
  Cost path_bound_;
  Label base_ = highest_base;
  Label ceiling_ = highest_base;
};

}  // namespace waymark
