#include "algorithms/queues/indexed_buckets.hpp"

#include <bit>

namespace waymark {

IndexedBuckets::IndexedBuckets(const WeightProfile& weights, std::size_t node_count)
    : least_width_bits_(
          static_cast<int>(std::bit_width(static_cast<std::uint64_t>(weights.median / 8)))),
      width_bits_(least_width_bits_),
      links_(node_count, none),
      items_(1),
      lists_(std::bit_floor(std::clamp<std::size_t>(node_count, 1 << 12, 1 << 17)), none),
      occupied_(lists_.size() / word_bits) {}

template <class Keep>
void IndexedBuckets::redistribute(int shift, Keep keep) {
  const std::size_t last_word = std::exchange(last_word_, 0);
  for (std::size_t word = first_word_; word <= last_word; ++word) {
    for (auto bits = std::exchange(occupied_[word], 0); bits != 0; bits &= bits - 1) {
      const std::size_t list =
          (word * word_bits) + static_cast<std::size_t>(std::countr_zero(bits));
      for (Link rest = std::exchange(lists_[list], none); rest != none;) {
        const Link link = std::exchange(rest, items_[rest].next);
        if (links_[items_[link].node] == link && keep(items_[link].node)) {
          add_to_list(list >> shift, link);
        } else {
          items_[link].next = std::exchange(free_, link);
        }
      }
    }
  }
}

void IndexedBuckets::clear() {
  put_back_current();
  redistribute(0, [this](Node node) {
    remove(node);
    return false;
  });
  first_word_ = occupied_.size();
  width_bits_ = least_width_bits_;
}

std::span<const Node> IndexedBuckets::take_first_list() {
  std::size_t word = first_word_;
  while (occupied_[word] == 0) ++word;
  first_word_ = word;
  const std::size_t list =
      (word * word_bits) + static_cast<std::size_t>(std::countr_zero(occupied_[word]));
  occupied_[word] &= occupied_[word] - 1;
  current_start_ = static_cast<Cost>(list) << width_bits_;
  current_end_ = current_start_ + (Cost{1} << width_bits_);
  can_pack_ = width_bits_ <= PackedEntry::offset_bits;

  taken_.resize(items_.size());
  std::size_t count = 0;
  Link free = free_;
  for (Link link = std::exchange(lists_[list], none); link != none;) {
    const Item item = items_[link];
    taken_[count] = item.node;
    count += links_[item.node] == link ? 1U : 0U;
    items_[link].next = std::exchange(free, link);
    link = item.next;
  }
  free_ = free;
  return {taken_.data(), count};
}

void IndexedBuckets::place_out_of_order(Priority priority, Node node) {
  if (priority.key < current_start_ || heap_.entries().size() > 4 * size_) {
    put_back_current();
    add_to_bucket(priority.key, node);
  } else {
    links_[node] = in_current;
    heap_.push(priority, node);
  }
}

void IndexedBuckets::put_back_current() {
  const auto put_back = [this](Node node) {
    if (links_[node] == in_current) add_to_bucket(current_start_, node);
  };
  for (const PackedEntry& entry : sorted_.entries()) put_back(entry.node());
  for (const QueueEntry& entry : heap_.entries()) put_back(entry.node);
  sorted_.clear();
  heap_.clear();
  current_start_ = current_end_ = 0;
}

void IndexedBuckets::make_room_for(Cost key) {
  int shift = 0;
  while (static_cast<std::size_t>(key >> (width_bits_ + shift)) >= lists_.size()) ++shift;
  width_bits_ += shift;
  redistribute(shift, [](Node) { return true; });
  // Keeping most items free makes calls of `redistribute` rare, so that their amortised cost is
  // small.
  const std::size_t used = items_.size();
  items_.resize(std::max(used, (4 * size_) + 256));
  for (std::size_t link = items_.size() - 1; link >= used; --link) {
    items_[link].next = std::exchange(free_, static_cast<Link>(link));
  }
}

}  // namespace waymark
