#pragma once

#include <cstddef>
#include <vector>

namespace waymark {

/// A range of this process's address space, as /proc/self/smaps describes it.
struct MemoryRegion {
  std::byte* start = nullptr;
  std::size_t size = 0;
  /// The `PROT_` flags, as `mprotect` takes them.
  int protection = 0;
  bool is_private_to_a_file = false;
  bool wants_huge_pages = false;
  /// Whether it has a page that this process has written and shares with no other.
  bool is_written = false;

  static std::vector<MemoryRegion> all();

  /// Replaces the region with a copy at the same address, in memory that belongs to no file and no
  /// other process. Returns false, and changes nothing, if the system refuses.
  [[nodiscard]] bool replace_with_copy() const;
};

}  // namespace waymark
