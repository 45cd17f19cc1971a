// Local streets are edges of the Delaunay triangulation, so they never cross each other.

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <utility>

#include "scenarios/generators/road/disjoint_sets.hpp"
#include "scenarios/generators/road/geometry.hpp"
#include "scenarios/generators/road/network.hpp"

namespace waymark::road {
namespace {

// These values are tuned to give the node degrees of real road networks.
constexpr double dead_end_chance = 0.205;
constexpr double mean_degree = 2.85;
constexpr double bend_chance = 0.2;
constexpr std::size_t crossroads = 4;
constexpr double cosine_of_sharpest_fork = 0.7;
constexpr double longest_link_in_spacings = 2.5;
constexpr double ring_access_chance = 0.5;

std::vector<IndexPair> candidates_by_length(const std::vector<Junction>& junctions) {
  std::vector<Point> points(junctions.size());
  std::ranges::transform(junctions, points.begin(), &Junction::point);
  std::vector<std::pair<double, IndexPair>> measured;
  for (const IndexPair& edge : delaunay_edges(points)) {
    measured.emplace_back(length(points[edge.first] - points[edge.second]), edge);
  }
  std::ranges::sort(measured);
  std::vector<IndexPair> edges(measured.size());
  std::ranges::transform(measured, edges.begin(), [](const auto& entry) { return entry.second; });
  return edges;
}

class StreetBuilder {
 public:
  explicit StreetBuilder(Network& network)
      : network_(&network),
        neighbours_(network.junctions.size()),
        parts_(network.junctions.size()) {
    const std::vector<Street> main_roads = std::exchange(network.streets, {});
    // Where two main roads share a link, only the faster one is kept.
    for (const RoadClass road_class : {RoadClass::highway, RoadClass::ring, RoadClass::arterial}) {
      for (const Street& street : main_roads) {
        if (street.road_class == road_class &&
            std::ranges::count(neighbours_[street.from], street.to) == 0)
          add(street);
      }
    }
  }

  [[nodiscard]] std::size_t degree(std::uint32_t junction) const {
    return neighbours_[junction].size();
  }

  // Whether a street along this edge would be short, keep both junctions to four streets or fewer,
  // and form no sharp angle with another street.
  [[nodiscard]] bool suits(IndexPair edge) const {
    const Junction& from = network_->junctions[edge.first];
    const Junction& to = network_->junctions[edge.second];
    return has_room(edge.first, to.point) && has_room(edge.second, from.point) &&
           length(from.point - to.point) <=
               longest_link_in_spacings * std::max(from.spacing, to.spacing);
  }

  bool joins_two_parts(IndexPair edge) {
    return parts_.leader(edge.first) != parts_.leader(edge.second);
  }

  void add(Street street) {
    neighbours_[street.from].push_back(street.to);
    neighbours_[street.to].push_back(street.from);
    const bool is_needed =
        parts_.merge(street.from, street.to) || street.road_class != RoadClass::local;
    (is_needed ? network_->streets : spare_).push_back(street);
  }

  // Drops streets that connectivity does not need, turning crossroads into T-junctions.
  void thin_out(Random& random) {
    const auto wanted =
        static_cast<std::size_t>(mean_degree / 2 * static_cast<double>(neighbours_.size()));
    random.shuffle(spare_);
    for (std::size_t count = network_->streets.size() + spare_.size();
         const Street& street : spare_) {
      const auto [least, most] = std::minmax({degree(street.from), degree(street.to)});
      const bool may_go =
          least >= crossroads || (least == 3 && most >= crossroads && random.chance(bend_chance));
      if (count <= wanted || !may_go) {
        network_->streets.push_back(street);
        continue;
      }
      --count;
      neighbours_[street.from].erase(std::ranges::find(neighbours_[street.from], street.to));
      neighbours_[street.to].erase(std::ranges::find(neighbours_[street.to], street.from));
    }
  }

 private:
  [[nodiscard]] bool has_room(std::uint32_t junction, Point towards) const {
    const Point here = network_->junctions[junction].point;
    const Point heading = direction_of(towards - here);
    return degree(junction) < crossroads &&
           std::ranges::none_of(
               neighbours_[junction],
               [&](std::uint32_t other) {
                 return dot(heading, direction_of(network_->junctions[other].point - here)) >
                        cosine_of_sharpest_fork;
               });
  }

  Network* network_;
  std::vector<boost::container::small_vector<std::uint32_t, crossroads>> neighbours_;
  DisjointSets parts_;
  std::vector<Street> spare_;
};

enum class Role : std::uint8_t { through, dead_end, no_access };

Role random_role(const Junction& junction, Random& random) {
  if (junction.on == RoadClass::ring && !random.chance(ring_access_chance)) return Role::no_access;
  const bool may_end = junction.on == RoadClass::local && !junction.downtown;
  return may_end && random.chance(dead_end_chance) ? Role::dead_end : Role::through;
}

}  // namespace

void add_local_streets(Network& network, Random& random) {
  std::vector<Role> roles;
  roles.reserve(network.junctions.size());
  for (const Junction& junction : network.junctions) roles.push_back(random_role(junction, random));

  const std::vector<IndexPair> candidates = candidates_by_length(network.junctions);
  StreetBuilder builder(network);
  const auto add_each = [&](auto is_wanted) {
    for (const IndexPair& edge : candidates) {
      if (is_wanted(edge)) builder.add({.from = edge.first, .to = edge.second});
    }
  };
  const auto is_through = [&](std::uint32_t junction) { return roles[junction] == Role::through; };
  const auto hangs_on = [&](std::uint32_t end, std::uint32_t other) {
    return roles[end] == Role::dead_end && builder.degree(end) == 0 && is_through(other);
  };

  add_each([&](IndexPair edge) {
    return is_through(edge.first) && is_through(edge.second) && builder.suits(edge);
  });
  add_each([&](IndexPair edge) {
    return (hangs_on(edge.first, edge.second) || hangs_on(edge.second, edge.first)) &&
           builder.suits(edge);
  });
  add_each([&](IndexPair edge) { return builder.joins_two_parts(edge) && builder.suits(edge); });
  add_each([&](IndexPair edge) { return builder.joins_two_parts(edge); });
  builder.thin_out(random);
}

}  // namespace waymark::road
