#include "algorithms/maps/adjacency.hpp"

#include <algorithm>
#include <utility>

namespace waymark {

Adjacency::Adjacency(std::size_t node_count, std::span<const Arc> arcs) : blocks_(node_count) {
  const auto fits_a_slot = [](const Arc& arc) { return std::in_range<std::uint32_t>(arc.weight); };
  auto first = arcs.begin();
  for (std::size_t index = 0; index < node_count; ++index) {
    const Node tail = node_at(index);
    const auto last =
        std::find_if(first, arcs.end(), [&](const Arc& arc) { return arc.tail != tail; });
    const std::span<const Arc> own(first, last);
    first = last;

    ArcBlock& block = blocks_[tail];
    if (own.size() <= slots && std::ranges::all_of(own, fits_a_slot)) {
      block.heads.fill(tail);
      for (std::size_t slot = 0; slot < own.size(); ++slot) {
        block.heads[slot] = own[slot].head;
        block.weights[slot] = static_cast<std::uint32_t>(own[slot].weight);
      }
    } else {
      block.heads[0] = no_node;
      block.weights[0] = static_cast<std::uint32_t>(wide_arcs_.size());
      block.weights[1] = static_cast<std::uint32_t>(own.size());
      wide_arcs_.insert(wide_arcs_.end(), own.begin(), own.end());
    }
  }
}

void Adjacency::replace(std::size_t place, Arc arc) {
  if (arc.weight == infinite_cost) arc = {.tail = arc.tail, .head = arc.tail, .weight = 0};
  ArcBlock& block = blocks_[arc.tail];
  if (block.heads[0] == no_node) {
    wide_arcs_[block.weights[0] + place] = arc;
  } else {
    block.heads[place] = arc.head;
    block.weights[place] = static_cast<std::uint32_t>(arc.weight);
  }
}

}  // namespace waymark
