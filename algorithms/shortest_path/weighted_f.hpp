#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "algorithms/search/priority.hpp"
#include "algorithms/shortest_path/ties.hpp"

namespace waymark {

/// The priority g + h, with ties broken by g.
struct PlainF {
  Ties ties;

  Priority operator()(const auto& /*tree*/, Node /*node*/, Cost g, Cost h) const {
    return {.key = g + h, .tie = ties.by_h(h)};
  }
};

/// The priority g + weight * h, for a weight cut to six decimals. It is computed exactly, because
/// rounding would break ties arbitrarily and could violate the suboptimality bound. The key is the
/// integer part, and the fractional part goes into the high bits of the tie.
class WeightedF {
 public:
  static constexpr double greatest_weight = 100'000;

  WeightedF(double weight, Ties ties) : ties_(ties) {
    // The small addend keeps a weight like 1.15, which a double holds as 1.1499..., from being cut.
    const auto millionths = static_cast<std::uint64_t>((weight * million) + 1e-4);
    whole_ = millionths / million;
    fraction_ = millionths % million;
    h_limit_ = fraction_ == 0 ? max_path_cost / static_cast<Cost>(whole_) : Ties::least_limit;
    tie_limit_ = fraction_ == 0 ? infinite_cost : Ties::least_limit;
  }

  Priority operator()(const auto& tree, Node node, Cost g, Cost h) const {
    // Capping h keeps it consistent, and keeps the products below from overflowing.
    h = std::min(h, h_limit_);
    const std::uint64_t part = static_cast<std::uint64_t>(h) * fraction_;
    return {.key = g + (h * static_cast<Cost>(whole_)) + static_cast<Cost>(part / million),
            .tie = static_cast<Cost>((part % million) << Ties::least_bits) |
                   ties_(tree, node, h, tie_limit_)};
  }

 private:
  static constexpr std::uint64_t million = 1'000'000;

  std::uint64_t whole_;
  std::uint64_t fraction_;
  Cost h_limit_;
  Cost tie_limit_;
  Ties ties_;
};

}  // namespace waymark
