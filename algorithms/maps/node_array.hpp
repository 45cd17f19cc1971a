#pragma once

#include <algorithm>
#include <cstddef>

#include "algorithms/maps/node.hpp"
#include "algorithms/support/huge_pages.hpp"

namespace waymark {

/// One value for each node of a map.
template <class T>
class NodeArray {
 public:
  NodeArray() = default;
  explicit NodeArray(std::size_t node_count, const T& value = T{}) : values_(node_count, value) {}

  T& operator[](Node node) { return values_[index_of(node)]; }
  const T& operator[](Node node) const { return values_[index_of(node)]; }

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] const T* data() const { return values_.data(); }

  // Without the empty `asm`, g++ deletes a call to a function that does nothing but prefetch.
  void prefetch(Node node) const {
    __builtin_prefetch(&values_[index_of(node)]);
    asm volatile("");
  }

  void fill(const T& value) { std::ranges::fill(values_, value); }

 private:
  HugeVector<T> values_;
};

}  // namespace waymark
