#pragma once

#include <cstddef>
#include <cstdint>

#include "algorithms/ch/link_lists.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// How each shortcut was made. A walk is either one step, which has the number of the node that it
/// leads to, or two walks with lower numbers.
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

  /// The walk must not be a step.
  [[nodiscard]] const Join& parts(WalkId walk) const { return joins_[walk - node_count_]; }

 private:
  std::size_t node_count_;
  HugeVector<Join> joins_;
};

}  // namespace waymark
