#include "harness/system/memory_regions.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <fstream>
#include <sstream>

#include "algorithms/support/huge_pages.hpp"

namespace waymark {
namespace {

// The line is "START-END PERMISSIONS OFFSET DEVICE INODE PATH".
MemoryRegion region_of(const std::string& line) {
  void* start = nullptr;
  void* end = nullptr;
  char dash = 0;
  std::string permissions;
  std::string skipped;
  std::uint64_t inode = 0;
  std::istringstream(line) >> start >> dash >> end >> permissions >> skipped >> skipped >> inode;
  const auto has = [&](char letter) { return permissions.find(letter) != std::string::npos; };
  return {.start = static_cast<std::byte*>(start),
          .size = static_cast<std::size_t>(static_cast<char*>(end) - static_cast<char*>(start)),
          .protection =
              (has('r') ? PROT_READ : 0) | (has('w') ? PROT_WRITE : 0) | (has('x') ? PROT_EXEC : 0),
          .is_private_to_a_file = inode != 0 && has('p')};
}

// This also reads the gaps between a library's variables, which AddressSanitizer would report.
[[gnu::no_sanitize_address]] void copy_pages(const std::byte* from, std::size_t size, void* to) {
  const auto* source = reinterpret_cast<const volatile std::uint64_t*>(from);
  auto* target = static_cast<std::uint64_t*>(to);
  for (std::size_t word = 0; word < size / sizeof(*target); ++word) target[word] = source[word];
}

}  // namespace

std::vector<MemoryRegion> MemoryRegion::all() {
  std::vector<MemoryRegion> regions;
  std::ifstream list("/proc/self/smaps");
  for (std::string line; std::getline(list, line);) {
    if (line.find('-') < line.find(':')) regions.push_back(region_of(line));
    if (line.starts_with("Private_Dirty:")) regions.back().is_written = !line.ends_with(" 0 kB");
    if (line.starts_with("VmFlags:"))
      regions.back().wants_huge_pages = line.find(" hg") != std::string::npos;
  }
  return regions;
}

bool MemoryRegion::replace_with_copy() const {
  void* const copy = map_at_huge_page(size);
  if (copy == nullptr) return false;
  if (wants_huge_pages) madvise(copy, size, MADV_HUGEPAGE);
  copy_pages(start, size, copy);
  const bool is_replaced =
      mprotect(copy, size, protection) == 0 &&
      mremap(copy, size, size, MREMAP_MAYMOVE | MREMAP_FIXED, start) != MAP_FAILED;
  if (!is_replaced) munmap(copy, size);
  return is_replaced;
}

}  // namespace waymark
