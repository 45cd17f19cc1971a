#include "scenarios/queries/pair_sampler.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace waymark {
namespace {

// Marks what `root` reaches on any of the maps and is not yet marked, and returns those nodes.
template <class Map>
std::vector<Node> flood(std::initializer_list<Map> maps, Node root, std::vector<bool>& is_marked) {
  std::vector<Node> found{root};
  is_marked[index_of(root)] = true;
  for (std::size_t done = 0; done < found.size(); ++done) {
    for (const Map& map : maps) {
      map.for_each_arc(found[done], [&](Node head, Cost) {
        if (!is_marked[index_of(head)]) found.push_back(head);
        is_marked[index_of(head)] = true;
      });
    }
  }
  return found;
}

// Returns the weakly connected components that have two nodes or more, where the copies of a
// junction count as one. Each is sorted, and they are in the order of their first nodes.
template <class Map>
std::vector<std::vector<Node>> weakly_connected_parts(const Map& map) {
  constexpr std::uint32_t alone = std::numeric_limits<std::uint32_t>::max();
  const std::initializer_list<Map> both_ways{map, map.reversed()};
  std::vector<std::vector<Node>> parts;
  std::vector<bool> is_placed(map.node_count());
  std::vector<std::uint32_t> part_of(map.node_count(), alone);
  for (std::size_t index = 0; index < map.node_count(); ++index) {
    if (!is_placed[index] && map.is_passable(node_at(index))) {
      std::vector<Node> part = flood(both_ways, node_at(index), is_placed);
      std::erase_if(part, [&](Node node) { return map.as_source(node) != node; });
      if (part.size() <= 1) continue;
      for (const Node node : part)
        part_of[index_of(node)] = static_cast<std::uint32_t>(parts.size());
      parts.emplace_back().reserve(part.size());
    }
    if (part_of[index] != alone) parts[part_of[index]].push_back(node_at(index));
  }
  return parts;
}

std::vector<bool> reached_from(const AnyMap& map, Node root) {
  std::vector<bool> is_reached(node_count(map));
  std::visit([&](const auto& typed) { flood({typed}, root, is_reached); }, map);
  return is_reached;
}

}  // namespace

PairSampler::PairSampler(const AnyMap& map, Random& random)
    : map_(map),
      random_(&random),
      parts_(std::visit([](const auto& typed) { return weakly_connected_parts(typed); }, map)) {
  for (std::size_t pairs = 0; const auto& part : parts_) {
    pairs += part.size() * (part.size() - 1);
    pairs_so_far_.push_back(pairs);
  }
}

Query PairSampler::sample_candidate() {
  const auto after = std::ranges::upper_bound(pairs_so_far_, random_->below(pairs_so_far_.back()));
  const auto& part = parts_[static_cast<std::size_t>(after - pairs_so_far_.begin())];
  const std::size_t source = random_->below(part.size());
  const std::size_t target = (source + 1 + random_->below(part.size() - 1)) % part.size();
  return query_between(map_, part[source], part[target]);
}

ReferenceSolver& PairSampler::reference() {
  return reference_ ? *reference_ : reference_.emplace(map_);
}

// Most maps have one large strongly connected component, so knowing what one hub node reaches, and
// what reaches it, decides nearly all pairs without a search. The hub is replaced each time that
// the number of undecided pairs doubles.
bool PairSampler::has_path(Query query) {
  const std::size_t source = index_of(query.source);
  const std::size_t target = index_of(query.target);
  if (searches_ > 0) {
    if (is_before_hub_[source] && is_after_hub_[target]) return true;
    if (is_after_hub_[source] && !is_after_hub_[target]) return false;
    if (is_before_hub_[target] && !is_before_hub_[source]) return false;
  }
  if (!std::has_single_bit(++searches_)) return reference().distance(query) != infinite_cost;
  is_after_hub_ = reached_from(map_, query.source);
  is_before_hub_ = reached_from(reversed(map_), query.source);
  return is_after_hub_[target];
}

Query PairSampler::sample() {
  while (true) {
    if (const Query query = sample_candidate(); has_path(query)) return query;
  }
}

std::vector<ReferenceSolver::Settled> PairSampler::sample_source() {
  while (true) {
    const Query query = sample_candidate();
    auto reached = reference().reachable_from(query.source);
    if (std::ranges::count(reached, query.target, &ReferenceSolver::Settled::node) == 0) continue;
    std::erase_if(reached, [&](const ReferenceSolver::Settled& each) {
      return query_between(map_, query.source, each.node).target != each.node;
    });
    return reached;
  }
}

}  // namespace waymark
