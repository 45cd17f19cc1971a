#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace waymark {

/// Calls `visit(item)` for each item that `wanted(item)` accepts. It tests up to 64 items before it
/// visits any of them, which avoids a branch that is hard to predict.
template <class T, class Wanted, class Visit>
void for_each_if(std::span<const T> items, Wanted wanted, Visit visit) {
  while (!items.empty()) {
    const std::size_t count = std::min<std::size_t>(items.size(), 64);
    std::uint64_t chosen = 0;
    for (std::size_t place = count; place-- > 0;) {
      chosen += chosen + std::uint64_t{wanted(items[place])};
    }
    for (; chosen != 0; chosen &= chosen - 1) {
      visit(items[static_cast<std::size_t>(std::countr_zero(chosen))]);
    }
    items = items.subspan(count);
  }
}

}  // namespace waymark
