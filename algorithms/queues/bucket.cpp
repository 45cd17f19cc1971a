#include "algorithms/queues/bucket.hpp"

#include <algorithm>
#include <array>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cstring>
#include <functional>

namespace waymark {
namespace {

// A bucket's capacity is a whole number of blocks, so that the sort can read its last block in
// full.
constexpr std::size_t small_block = 8;
constexpr std::size_t large_block = 16;
constexpr std::size_t most_counted = 12 * large_block;

// The number of 64-bit lanes in one vector register. Lanes are signed, because more processors can
// compare signed integers.
#ifdef __AVX512F__
constexpr std::size_t lane_count = 8;
#else
constexpr std::size_t lane_count = 4;
#endif
using Lanes [[gnu::vector_size(lane_count * sizeof(std::int64_t))]] = std::int64_t;

// An enumeration sort: an entry's position is the number of worse entries. Counting them takes
// quadratic time, but has no branch to mispredict, and handles a block of entries at once. If no
// entry has a tie, comparing one 64-bit word for each entry is enough.
template <std::size_t Capacity, std::size_t Block, bool HasTies>
void sort_by_counting(PackedEntry* entries, std::size_t count) {
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  std::array<PackedEntry, Capacity> unsorted;
  std::array<std::int64_t, Capacity> high;
  std::array<std::int64_t, Capacity> low;
  for (std::size_t first = 0; first < count; first += Block) {
    for (std::size_t index = first; index < first + Block; ++index) {
      const PackedEntry entry = unsorted[index] = entries[index];
      // A slot past the end counts as better than any entry, and so stays past the end.
      high[index] = static_cast<std::int64_t>(HasTies ? entry.high : entry.high | entry.low) |
                    -std::int64_t{index >= count};
      low[index] = static_cast<std::int64_t>(entry.low ^ sign);
    }
  }
  // A single block is compared in full, because a loop of fixed length is never mispredicted.
  const std::size_t rivals = Capacity == Block ? Block : count;
  for (std::size_t first = 0; first < count; first += Block) {
    std::array<Lanes, Block / lane_count> own_high;
    std::array<Lanes, Block / lane_count> own_low;
    std::array<Lanes, Block / lane_count> place{};
    std::memcpy(own_high.data(), &high[first], sizeof own_high);
    std::memcpy(own_low.data(), &low[first], sizeof own_low);
    for (std::size_t other = 0; other < rivals; ++other) {
      for (std::size_t part = 0; part < place.size(); ++part) {
        // A vector comparison gives -1 where it holds, which carries the result of the low words
        // into the comparison of the high words.
        const Lanes carry = HasTies ? own_low[part] < low[other] : Lanes{};
        place[part] -= own_high[part] + carry < high[other];
      }
    }
    for (std::size_t lane = 0; lane < Block; ++lane) {
      const auto to = static_cast<std::size_t>(place[lane / lane_count][lane % lane_count]);
      entries[to] = unsorted[first + lane];
    }
  }
}

}  // namespace

void Bucket::sort() {
  const std::span<PackedEntry> all = entries();
  if (all.size() <= small_block) {
    sort_by_counting<small_block, small_block, true>(all.data(), all.size());
  } else if (all.size() > most_counted) {
    boost::sort::pdqsort_branchless(all.begin(), all.end(), std::greater<>());
  } else if (std::ranges::all_of(all, [](const PackedEntry& entry) { return entry.tie() == 0; })) {
    sort_by_counting<most_counted, large_block, false>(all.data(), all.size());
  } else {
    sort_by_counting<most_counted, large_block, true>(all.data(), all.size());
  }
}

bool Bucket::try_insert(PackedEntry entry) {
  constexpr std::ptrdiff_t most_moves = 256;
  if (std::ssize(entries()) > most_moves && entry > end_[-most_moves]) return false;
  push(entry);
  PackedEntry* hole = end_ - 1;
  for (; entry > hole[-1]; --hole) *hole = hole[-1];
  *hole = entry;
  return true;
}

void Bucket::grow() {
  constexpr PackedEntry worst{.low = ~std::uint64_t{0}, .high = ~std::uint64_t{0}};
  const std::size_t used = std::max<std::size_t>(storage_.size(), 1);
  const std::size_t size = used + (((used / (2 * large_block)) + 1) * large_block);
  storage_.reserve(size);
  storage_.resize(size, worst);
  end_ = storage_.data() + used;
}

}  // namespace waymark
