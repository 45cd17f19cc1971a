#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "algorithms/queues/entry.hpp"

namespace waymark {

/// A queue entry as one 128-bit number: its key's offset in its bucket, its tie, and its node.
struct alignas(16) PackedEntry {
  /// An offset must fit in this many bits.
  static constexpr int offset_bits = 31;

  std::uint64_t low;
  std::uint64_t high;

  static PackedEntry of(Cost offset, Cost tie, Node node) {
    const auto tie_bits = static_cast<std::uint64_t>(tie);
    return {.low = (tie_bits << 32) | index_of(node),
            .high = (static_cast<std::uint64_t>(offset) << 32) | (tie_bits >> 32)};
  }

  [[nodiscard]] Cost offset() const { return static_cast<Cost>(high >> 32); }
  [[nodiscard]] Cost tie() const { return static_cast<Cost>((high << 32) | (low >> 32)); }
  [[nodiscard]] Node node() const { return static_cast<Node>(static_cast<std::uint32_t>(low)); }

  bool operator>(const PackedEntry& other) const {
    return ((__uint128_t{high} << 64) | low) > ((__uint128_t{other.high} << 64) | other.low);
  }
};

/// A stack of distinct entries. When it is sorted, the best is on top. A sentinel that is worse
/// than any entry lies under the bottom, so that `top()` can always be read.
class Bucket {
 public:
  Bucket() { grow(); }
  Bucket(const Bucket&) = delete;
  Bucket(Bucket&&) = default;
  Bucket& operator=(const Bucket&) = delete;
  Bucket& operator=(Bucket&&) = default;
  ~Bucket() = default;

  [[nodiscard]] bool empty() const { return end_ == storage_.data() + 1; }
  [[nodiscard]] const PackedEntry& top() const { return end_[-1]; }
  [[nodiscard]] std::span<PackedEntry> entries() { return {storage_.data() + 1, end_}; }

  void clear() { end_ = storage_.data() + 1; }
  void pop() { --end_; }

  void push(PackedEntry entry) {
    if (end_ == std::to_address(storage_.end())) [[unlikely]]
      grow();
    *end_++ = entry;
  }

  /// Inserts an entry into a sorted bucket. Returns false, and inserts nothing, if too many entries
  /// would have to move.
  bool try_insert(PackedEntry entry);

  /// Keeps the entries that `keep(node)` accepts, and sorts them.
  template <class Keep>
  void filter_and_sort(Keep keep) {
    PackedEntry* kept = storage_.data() + 1;
    for (const PackedEntry entry : entries()) {
      *kept = entry;
      kept += static_cast<std::ptrdiff_t>(keep(entry.node()));
    }
    end_ = kept;
    if (entries().size() > 1) sort();
  }

 private:
  void grow();
  void sort();

  std::vector<PackedEntry> storage_;
  PackedEntry* end_ = nullptr;
};

}  // namespace waymark
