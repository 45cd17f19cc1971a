#include "algorithms/queues/bucket_ring.hpp"

#include <algorithm>
#include <bit>

namespace waymark {
namespace {

int bits_of(Cost value) {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value)));
}

// Returns the base-2 logarithm of a bucket's width. Four to eight buckets for a typical arc balance
// the cost of sorting against the cost of advancing. Wider buckets are better still if they are no
// wider than `least_rise`, because they then need no sorting.
int width_bits_for(const WeightProfile& weights, Cost least_rise) {
  return std::min(std::max(bits_of(weights.median / 8), bits_of(least_rise) - 1),
                  PackedEntry::offset_bits);
}

}  // namespace

BucketRing::BucketRing(const WeightProfile& weights, Cost least_rise)
    : width_bits_(width_bits_for(weights, least_rise)),
      offset_mask_((Cost{1} << width_bits_) - 1),
      order_is_optional_(offset_mask_ < least_rise) {}

void BucketRing::clear(Cost first_key) {
  for (Bucket& bucket : ring_) bucket.clear();
  diverted_.clear();
  enter(first_key >> width_bits_);
}

void BucketRing::enter(Cost number) {
  current_ = first_open_ = number;
  current_bucket_ = &bucket_at(number);
  open_buckets_ = ring_size;
  current_start_ = number << width_bits_;
  unsorted_below_ =
      order_is_optional_ ? current_start_ + offset_mask_ + 1 : std::numeric_limits<Cost>::max();
}

bool BucketRing::advance() {
  const auto first_diverted = [&] { return diverted_.best_key() >> width_bits_; };

  if (!diverted_.empty() && first_diverted() <= current_) {
    const auto [priority, node] = diverted_.best();
    diverted_.pop();
    current_start_ = priority.key;
    current().push(PackedEntry::of(0, priority.tie, node));
    return true;
  }

  Cost next = current_ + 1;
  while (bucket_at(next).empty() && next < current_ + ring_size) ++next;
  if (next == current_ + ring_size) {
    if (diverted_.empty()) return false;
    next = first_diverted();
  }
  enter(next);
  for (; !diverted_.empty() && first_diverted() < next + ring_size; diverted_.pop()) {
    const auto [priority, node] = diverted_.best();
    bucket_at(first_diverted())
        .push(PackedEntry::of(priority.key & offset_mask_, priority.tie, node));
  }
  return true;
}

void BucketRing::insert_in_current(Priority priority, Node node) {
  if (!current().try_insert(PackedEntry::of(priority.key & offset_mask_, priority.tie, node))) {
    divert(priority, node);
  }
}

void BucketRing::divert(Priority priority, Node node) {
  diverted_.push(priority, node);
  if ((priority.key >> width_bits_) > current_) return;
  // The entry belongs in the current bucket or before it. The current bucket's entries move to the
  // heap too, and `advance` then brings them back one at a time, in order.
  for (const PackedEntry& entry : current().entries()) {
    diverted_.push({.key = current_start_ + entry.offset(), .tie = entry.tie()}, entry.node());
  }
  current().clear();
  first_open_ = current_ + 1;
  open_buckets_ = ring_size - 1;
}

}  // namespace waymark
