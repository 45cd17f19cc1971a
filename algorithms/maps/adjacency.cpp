#include "algorithms/maps/adjacency.hpp"

#include <algorithm>
#include <utility>

namespace waymark {

Adjacency::Adjacency(std::size_t node_count, std::span<const Arc> arcs) : fans_(node_count) {
  const auto fits_a_slot = [](const Arc& arc) { return std::in_range<std::uint32_t>(arc.weight); };
  auto first = arcs.begin();
  for (std::size_t index = 0; index < node_count; ++index) {
    const Node tail = node_at(index);
    const auto last =
        std::find_if(first, arcs.end(), [&](const Arc& arc) { return arc.tail != tail; });
    const std::span<const Arc> own(first, last);
    first = last;

    Fan& fan = fans_[tail];
    if (own.size() <= slots && std::ranges::all_of(own, fits_a_slot)) {
      fan.heads.fill(tail);
      for (std::size_t slot = 0; slot < own.size(); ++slot) {
        fan.heads[slot] = own[slot].head;
        fan.weights[slot] = static_cast<std::uint32_t>(own[slot].weight);
      }
    } else {
      fan.heads[0] = no_node;
      fan.weights[0] = static_cast<std::uint32_t>(wide_arcs_.size());
      fan.weights[1] = static_cast<std::uint32_t>(own.size());
      wide_arcs_.insert(wide_arcs_.end(), own.begin(), own.end());
    }
  }
}

void Adjacency::replace(std::size_t place, Arc arc) {
  if (arc.weight == infinite_cost) arc = {.tail = arc.tail, .head = arc.tail, .weight = 0};
  Fan& fan = fans_[arc.tail];
  if (fan.heads[0] == no_node) {
    wide_arcs_[fan.weights[0] + place] = arc;
  } else {
    fan.heads[place] = arc.head;
    fan.weights[place] = static_cast<std::uint32_t>(arc.weight);
  }
}

}  // namespace waymark
