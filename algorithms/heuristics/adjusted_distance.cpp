// The straight-line distance for graphs in which some arcs are too cheap for their length, as with
// rounded coordinates, zero-time connectors or a misplaced node. One such arc lowers the plain
// distance's scale on the whole map. Here the heuristic moves its own copy of the points instead,
// and takes the few arcs that no small move can mend as shortcuts through the plane.

#include "algorithms/heuristics/adjusted_distance.hpp"

#include <boost/pending/disjoint_sets.hpp>
#include <deque>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <numeric>
#include <tuple>
#include <vector>

namespace waymark {
namespace {

// An arc is a long jump if it is too cheap by more than this many typical arcs. Moving points would
// have to fold the map to make up for it.
constexpr double least_jump = 4;
constexpr std::size_t most_jumps = 16;
// Each round asks for this share of the last one's scale, and may move each arc this often.
constexpr double scale_step = 0.8;
constexpr int most_rounds = 10;
constexpr std::size_t moves_per_arc = 4;
constexpr std::size_t least_moves = 5000;
// An arc is pulled a little shorter than it must be, so that its neighbours' moves do not undo it.
constexpr double overshoot = 0.97;
constexpr double least_gain = 1.2;

double length_between(Point one, Point other) {
  return EuclideanNorm{}(one.x - other.x, one.y - other.y);
}

// The arcs' weights per unit of length, in a sample of them.
class ScaleSample {
 public:
  explicit ScaleSample(const Graph& graph) {
    const std::size_t stride = (graph.node_count() / sampled_nodes) + 1;
    std::vector<double> lengths;
    double total_weight = 0;
    std::size_t arcs = 0;
    for (std::size_t index = 0; index < graph.node_count(); index += stride) {
      graph.for_each_arc(node_at(index), [&](Node head, Cost weight) {
        const double length = length_between(graph.points()[node_at(index)], graph.points()[head]);
        if (weight == 0) return;
        total_weight += static_cast<double>(weight);
        ++arcs;
        if (length == 0) return;
        scales_.push_back(static_cast<double>(weight) / length);
        lengths.push_back(length);
      });
    }
    if (!lengths.empty() && 20 * (arcs - lengths.size()) > arcs)
      mean_if_rounded_ = total_weight / std::accumulate(lengths.begin(), lengths.end(), 0.0);
    typical_length_ = quantile_of(lengths, 0.5);
  }

  [[nodiscard]] double quantile(double share) { return quantile_of(scales_, share); }
  /// If over a twentieth of the arcs join nodes at the same point, the coordinates have been
  /// rounded. No single arc's scale can then be trusted, and this is their mean. Otherwise it is 0.
  [[nodiscard]] double mean_if_rounded() const { return mean_if_rounded_; }
  [[nodiscard]] double typical_length() const { return typical_length_; }

 private:
  static constexpr std::size_t sampled_nodes = 20'000;

  static double quantile_of(std::vector<double>& values, double share) {
    if (values.empty()) return 0;
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
  }

  std::vector<double> scales_;
  double typical_length_;
  double mean_if_rounded_ = 0;
};

// Returns the ends of the arcs that are long jumps at that scale, sorted. If there are many, they
// are the map's fast roads and no oddity, and only the longest are taken.
std::vector<Node> ends_of_jumps(const Graph& graph, double scale, double typical_length) {
  std::vector<std::tuple<double, Node, Node>> jumps;
  for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
    const double length = length_between(graph.points()[tail], graph.points()[head]);
    const double allowed = static_cast<double>(weight) / scale;
    if (length > 2 * allowed && length - allowed > least_jump * typical_length)
      jumps.emplace_back(allowed - length, tail, head);
  });
  std::ranges::sort(jumps);
  jumps.resize(std::min(jumps.size(), most_jumps));
  std::vector<Node> ends;
  for (const auto& [shortfall, tail, head] : jumps) ends.insert(ends.end(), {tail, head});
  std::ranges::sort(ends);
  ends.erase(std::ranges::unique(ends).begin(), ends.end());
  return ends;
}

// Moves points until no arc is longer than its weight allows. Nodes that zero-weight arcs join must
// lie on one point, and so move as one group.
class PointMover {
 public:
  PointMover(const Graph& graph, const std::function<bool(Node, Node)>& counts)
      : groups_(graph.node_count()),
        first_link_(graph.node_count() + 1),
        points_(graph.points().data(), graph.points().data() + graph.node_count()) {
    std::vector<std::uint32_t> degrees(graph.node_count());
    for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
      if (weight == 0 && counts(tail, head)) groups_.union_set(index_of(tail), index_of(head));
      if (weight > 0) ++degrees[index_of(tail)];
    });
    // A group starts where its node with the most weighted arcs is, such as the road end of a
    // connector.
    for (std::size_t index = 0; index < graph.node_count(); ++index) {
      const std::size_t group = groups_.find_set(index);
      if (degrees[index] <= degrees[group]) continue;
      degrees[group] = degrees[index];
      points_[group] = graph.points()[node_at(index)];
    }
    for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
      const Node one = node_at(groups_.find_set(index_of(tail)));
      const Node other = node_at(groups_.find_set(index_of(head)));
      if (one != other && counts(tail, head))
        links_.insert(links_.end(), {{one, other, weight}, {other, one, weight}});
    });
    std::ranges::sort(
        links_, {}, [](const Arc& link) { return std::tuple(link.tail, link.head, link.weight); });
    for (const Arc& link : links_) ++first_link_[index_of(link.tail) + 1];
    std::partial_sum(first_link_.begin(), first_link_.end(), first_link_.begin());
  }

  /// Pulls the ends of each arc that is too long for `scale` together. Returns whether none is
  /// left.
  bool fit(double scale) {
    std::deque<std::size_t> waiting(points_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    std::vector<bool> is_waiting(points_.size(), true);
    std::size_t moves_left = (moves_per_arc * links_.size() / 2) + least_moves;
    for (; !waiting.empty(); waiting.pop_front()) {
      const std::size_t group = waiting.front();
      is_waiting[group] = false;
      for (std::size_t link = first_link_[group]; link < first_link_[group + 1]; ++link) {
        if (!shorten(links_[link], scale)) continue;
        if (--moves_left == 0) return false;
        for (const std::size_t moved : {group, index_of(links_[link].head)}) {
          if (!is_waiting[moved]) waiting.push_back(moved);
          is_waiting[moved] = true;
        }
      }
    }
    return true;
  }

  NodeArray<Point> points() {
    NodeArray<Point> all(points_.size());
    for (std::size_t index = 0; index < all.size(); ++index)
      all[node_at(index)] = points_[groups_.find_set(index)];
    return all;
  }

 private:
  bool shorten(const Arc& link, double scale) {
    Point& one = points_[index_of(link.tail)];
    Point& other = points_[index_of(link.head)];
    const double length = length_between(one, other);
    const double allowed = static_cast<double>(link.weight) / scale;
    if (length <= allowed) return false;
    const double share = (1 - (overshoot * allowed / length)) / 2;
    const Point step{.x = share * (other.x - one.x), .y = share * (other.y - one.y)};
    one = {.x = one.x + step.x, .y = one.y + step.y};
    other = {.x = other.x - step.x, .y = other.y - step.y};
    return true;
  }

  boost::disjoint_sets_with_storage<> groups_;
  /// The arcs between groups, in both directions, sorted by their tails.
  std::vector<Arc> links_;
  std::vector<std::size_t> first_link_;
  std::vector<Point> points_;
};

// Returns the distance in a plane in which all `ends` count as one point. That is a metric too, and
// an arc between two of them has no length in it.
IndirectEstimate through_jumps(const PointDistance<EuclideanNorm>& straight,
                               const std::vector<Node>& ends, std::size_t node_count) {
  const auto to_ends = std::make_shared<NodeArray<Cost>>(node_count, max_path_cost);
  for (const Node end : ends) {
    const auto distance = straight.towards(end);
    for (std::size_t index = 0; index < node_count; ++index) {
      Cost& least = (*to_ends)[node_at(index)];
      least = std::min(least, distance(node_at(index)));
    }
  }
  return IndirectEstimate([straight, to_ends](Node node, Node target) {
    return std::min(straight.towards(target)(node), (*to_ends)[node] + (*to_ends)[target]);
  });
}

}  // namespace

bool has_odd_arcs(const Graph& graph, const Calibration& plain) {
  ScaleSample sample(graph);
  return 1.5 * plain.scale < std::max(sample.quantile(0.01), sample.mean_if_rounded()) ||
         8 * plain.scale < sample.quantile(0.5);
}

std::optional<Heuristic> adjusted_distance(const Graph& graph, const Calibration& plain) {
  ScaleSample sample(graph);
  double scale = 0.95 * std::max(sample.quantile(0.25), sample.mean_if_rounded());
  if (scale <= least_gain * plain.scale) return std::nullopt;
  const std::vector<Node> ends =
      ends_of_jumps(graph, std::min(scale, sample.quantile(0.05)), sample.typical_length());
  const auto counts = [&](Node tail, Node head) {
    return !std::ranges::binary_search(ends, tail) || !std::ranges::binary_search(ends, head);
  };
  PointMover mover(graph, counts);
  for (int round = 0; round < most_rounds && scale > plain.scale && !mover.fit(scale); ++round)
    scale *= scale_step;

  // The scale is measured anew, so the result is consistent however the points have been moved.
  const auto points = std::make_shared<const NodeArray<Point>>(mover.points());
  const Calibration moved = calibrate(graph, *points, EuclideanNorm{}, counts);
  if (moved.share <= least_gain * plain.share) return std::nullopt;
  const PointDistance straight(points, EuclideanNorm{}, moved.scale);
  Heuristic heuristic{.name = "adjusted-euclidean", .estimate = straight};
  if (!ends.empty()) heuristic.estimate = through_jumps(straight, ends, graph.node_count());
  return heuristic;
}

}  // namespace waymark
