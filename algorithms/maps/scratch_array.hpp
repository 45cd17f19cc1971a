#pragma once

#include <cstddef>
#include <cstdint>

#include "algorithms/maps/node_array.hpp"

namespace waymark {

/// Holds a value for some of a map's nodes. `clear` forgets them all in constant time, because a
/// slot counts only if it is stamped with the current age.
template <class T>
class ScratchArray {
 public:
  explicit ScratchArray(std::size_t node_count) : slots_(node_count) {}

  void clear() {
    if (++age_ != 0) return;
    slots_.fill({});
    age_ = 1;
  }

  [[nodiscard]] bool contains(Node node) const { return slots_[node].age == age_; }

  T& insert(Node node, const T& value) {
    slots_[node] = {.value = value, .age = age_};
    return slots_[node].value;
  }

  /// The node must have a value.
  T& operator[](Node node) { return slots_[node].value; }
  const T& operator[](Node node) const { return slots_[node].value; }

 private:
  struct Slot {
    T value;
    std::uint32_t age;
  };

  NodeArray<Slot> slots_;
  std::uint32_t age_ = 1;
};

}  // namespace waymark
