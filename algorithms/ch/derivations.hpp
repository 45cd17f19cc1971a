#pragma once

#include <cstddef>
#include <cstdint>

#include "algorithms/ch/link_lists.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// Records which original arcs each shortcut stands for, as a walk. A walk is either a step, which
/// is one original arc and has the index of its head as its `WalkId`, or the join of two walks with
/// lower ids.
class Derivations {
 public:
  struct Join {
    WalkId first;
    WalkId second;
    std::uint32_t steps;
  };

  explicit Derivations(std::size_t node_count) : node_count_(node_count) {}

  static WalkId step_to(Node node) { return static_cast<WalkId>(node); }

  WalkId join(WalkId first, WalkId second) {
    joins_.push_back({first, second, steps(first) + steps(second)});
    return static_cast<WalkId>(size() - 1);
  }

  [[nodiscard]] std::size_t size() const { return node_count_ + joins_.size(); }
  [[nodiscard]] bool is_step(WalkId walk) const { return walk < node_count_; }
  [[nodiscard]] std::uint32_t steps(WalkId walk) const {
    return is_step(walk) ? 1 : parts(walk).steps;
  }

  /// Returns the two halves of a walk, which must not be a single step.
  [[nodiscard]] const Join& parts(WalkId walk) const { return joins_[walk - node_count_]; }

 private:
  std::size_t node_count_;
  HugeVector<Join> joins_;
};

}  // namespace waymark
