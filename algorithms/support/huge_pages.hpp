#pragma once

#include <cstddef>
#include <vector>

namespace waymark {

/// Maps fresh memory that is aligned to a huge page. `bytes` must be a multiple of the page size.
/// Returns null on failure.
void* map_at_huge_page(std::size_t bytes);

/// Allocates memory that is aligned to a cache line, and to a huge page if it can fill one.
void* allocate_array(std::size_t bytes);
void free_array(void* memory, std::size_t bytes);

/// The bytes that `allocate_array` now holds outside the C library's heap.
std::size_t huge_array_bytes();

/// Puts large arrays on huge pages, because a search's scattered reads miss the TLB otherwise.
template <class T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <class U>
  explicit HugePageAllocator(const HugePageAllocator<U>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(allocate_array(count * sizeof(T))); }
  void deallocate(T* memory, std::size_t count) { free_array(memory, count * sizeof(T)); }

  bool operator==(const HugePageAllocator&) const = default;
};

template <class T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace waymark
