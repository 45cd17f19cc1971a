#include "scenarios/worlds/events.hpp"

#include <algorithm>
#include <utility>

#include "scenarios/reference/reference_solver.hpp"

namespace waymark {
namespace {

// The tries are limited because each takes a search, and in a maze every one of them fails.
constexpr std::size_t most_blockage_tries = 8;

constexpr double chance_to_go_straight_on = 0.75;

}  // namespace

Events::Events(World& world, Node goal, const Streams& streams)
    : world_(&world),
      goal_(goal),
      closure_stream_(streams("closures")),
      congestion_stream_(streams("congestion")),
      obstacle_stream_(streams("obstacles")) {
  const std::vector<Site>& places = world.places();
  for (std::int64_t count = 0; count < rules().obstacles && !places.empty(); ++count) {
    const Node cell{places[obstacle_stream_.below(places.size())]};
    obstacles_.push_back({.cell = cell, .last_cell = cell});
  }
}

bool Events::is_spared(Site site, Node agent) const {
  const MapEditor& map = world_->lasting();
  return map.site_of_node(agent) == site || map.site_of_node(goal_) == site;
}

template <class Hit>
void Events::hit_random_places(Random& random, double share, std::int64_t step, Hit hit) {
  const std::vector<Site>& places = world_->places();
  const double expected = share * static_cast<double>(places.size());
  if (expected == 0) return;
  for (auto left = static_cast<std::int64_t>(expected + random.between(0, 1)); left > 0; --left) {
    const Site site = places[random.below(places.size())];
    const std::size_t further = random.below(static_cast<std::size_t>((2 * rules().duration) - 1));
    hit(site, step + 1 + static_cast<std::int64_t>(further));
  }
}

template <class Change>
void Events::on_both_ways(Site site, Change change) {
  for (const Site each : world_->lasting().sites_of_link(site)) change(each);
}

void Events::advance(std::int64_t step, Node agent) {
  for (; !is_script_over() && rules().script[next_scripted_].step <= step; ++next_scripted_) {
    world_->apply(rules().script[next_scripted_]);
  }
  move_obstacles(agent);
  if (step == 0) return;
  end_what_is_due(step);
  hit_random_places(closure_stream_, rules().closures, step, [&](Site site, std::int64_t end) {
    if (world_->is_held(site) || is_spared(site, agent)) return;
    on_both_ways(site, [&](Site way) { world_->hold(way); });
    endings_.push({.step = end, .site = site, .is_closure = true});
  });
  hit_random_places(congestion_stream_, rules().congestion, step, [&](Site site, std::int64_t end) {
    const std::size_t above_two =
        congestion_stream_.below(static_cast<std::size_t>(rules().factor - 1));
    if (world_->is_congested(site)) return;
    on_both_ways(site, [&](Site way) { world_->congest(way, 2 + static_cast<Cost>(above_two)); });
    endings_.push({.step = end, .site = site, .is_closure = false});
  });
}

void Events::end_what_is_due(std::int64_t step) {
  for (; !endings_.empty() && endings_.top().step <= step; endings_.pop()) {
    on_both_ways(endings_.top().site, [&](Site way) {
      if (endings_.top().is_closure) {
        world_->release(way);
      } else {
        world_->congest(way, 1);
      }
    });
  }
}

void Events::move_obstacles(Node agent) {
  std::vector<Node> ways;
  for (Obstacle& obstacle : obstacles_) {
    if (obstacle.is_holding) world_->release(static_cast<Site>(obstacle.cell));
    ways.clear();
    std::get<Grid>(world_->original()).for_each_arc(obstacle.cell, [&](Node head, Cost) {
      ways.push_back(head);
    });
    if (!ways.empty()) {
      Node next = node_at((2 * index_of(obstacle.cell)) - index_of(obstacle.last_cell));
      if (!obstacle_stream_.chance(chance_to_go_straight_on) ||
          std::ranges::count(ways, next) == 0) {
        next = ways[obstacle_stream_.below(ways.size())];
      }
      obstacle.last_cell = std::exchange(obstacle.cell, next);
    }
    obstacle.is_holding = !is_spared(static_cast<Site>(obstacle.cell), agent);
    if (obstacle.is_holding) world_->hold(static_cast<Site>(obstacle.cell));
  }
}

bool Events::block(std::span<const Node> route) {
  MapEditor& map = world_->lasting();
  // These are the positions on the route that a move reaches. A turn within a junction is no move.
  std::vector<std::size_t> reached{0};
  for (std::size_t step = 1; step < route.size(); ++step) {
    if (!are_one_place(world_->original(), route[step - 1], route[step])) reached.push_back(step);
  }
  // A route that is too short is blocked at its last move but one.
  const std::size_t first = std::min(static_cast<std::size_t>(rules().ahead),
                                     std::max<std::size_t>(reached.size(), 3) - 2);
  for (std::size_t tried = first; tried < std::min(first + most_blockage_tries, reached.size());
       ++tried) {
    const std::size_t move = reached[tried];
    std::vector<Site> sites;
    if (rules().blockage_radius > 0) {
      sites = map.sites_near(route[move], rules().blockage_radius, no_node);
    }
    on_both_ways(map.site_of(route[move - 1], route[move]),
                 [&](Site way) { sites.push_back(way); });

    std::vector<std::pair<Site, SiteState>> closed;
    for (const Site site : sites) {
      const SiteState before = map.condition(site);
      if (before.terrain == Terrain::blocked || is_spared(site, route[0])) continue;
      closed.emplace_back(site, before);
      world_->set_lasting(site, {.terrain = Terrain::blocked, .weight = before.weight});
    }
    if (!closed.empty() && !is_cut_off(route[0])) return true;
    for (const auto& [site, before] : closed) world_->set_lasting(site, before);
  }
  return false;
}

bool Events::is_cut_off(Node agent) const {
  return ReferenceSolver(world_->lasting().map()).distance({.source = agent, .target = goal_}) ==
         infinite_cost;
}

}  // namespace waymark
