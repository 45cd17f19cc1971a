#include "algorithms/support/huge_pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <memory>
#include <new>

namespace waymark {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::align_val_t cache_line{64};

std::atomic<std::size_t> mapped_bytes = 0;

std::size_t in_whole_pages(std::size_t bytes) {
  const auto page = static_cast<std::size_t>(getpagesize());
  return (bytes + page - 1) / page * page;
}

}  // namespace

void* map_at_huge_page(std::size_t bytes) {
  std::size_t space = bytes + huge_page;
  void* const mapping =
      mmap(nullptr, space, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return nullptr;
  void* start = mapping;
  std::align(huge_page, bytes, start, space);
  if (start != mapping) munmap(mapping, bytes + huge_page - space);
  munmap(static_cast<std::byte*>(start) + bytes, space - bytes);
  return start;
}

// A large array is mapped afresh, because heap memory that has been used before stays on small
// pages.
void* allocate_array(std::size_t bytes) {
  if (bytes < huge_page) return ::operator new(bytes, cache_line);
  bytes = in_whole_pages(bytes);
  void* const array = map_at_huge_page(bytes);
  if (array == nullptr) throw std::bad_alloc();
  madvise(array, bytes, MADV_HUGEPAGE);
  mapped_bytes += bytes;
  return array;
}

void free_array(void* memory, std::size_t bytes) {
  if (bytes < huge_page) {
    ::operator delete(memory, cache_line);
  } else {
    munmap(memory, bytes);
    mapped_bytes -= in_whole_pages(bytes);
  }
}

std::size_t huge_array_bytes() { return mapped_bytes; }

}  // namespace waymark
