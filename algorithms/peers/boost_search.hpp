#pragma once

// The property maps come first, because Boost Graph's templates look for their `get` and `put`.
#include <boost/property_map/property_map.hpp>

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "algorithms/maps/map.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

/// A copy of a map in the form that a user of Boost Graph would choose: compressed sparse rows, a
/// vertex for each passable node, and `double` weights on grids. The property maps are allocated
/// once, and reused by every query.
template <class Map>
class BoostSearch {
 public:
  using Vertex = std::uint32_t;
  using Weight = std::conditional_t<Map::traits.has_rounded_weights, double, Cost>;

  /// Counts the work, and stops the search at the goal by throwing, as Boost Graph's FAQ advises.
  template <class Base>
  struct Visitor : Base {
    BoostSearch* search;

    void discover_vertex(Vertex /*vertex*/, const auto& /*graph*/) const { ++search->open_count_; }
    void edge_relaxed(const auto& /*edge*/, const auto& /*graph*/) const {
      ++search->counters_.generated;
    }
    void black_target(const auto& edge, const auto& graph) const {
      ++search->open_count_;
      search->reopened_.push_back(boost::target(edge, graph));
    }
    void examine_vertex(Vertex vertex, const auto& /*graph*/) const {
      Counters& counters = search->counters_;
      counters.queue_peak = std::max(counters.queue_peak, search->open_count_--);
      if (vertex == search->goal_) throw GoalReached{};
      ++counters.expansions;
    }
  };

  explicit BoostSearch(Map map) : map_(std::move(map)), vertices_(map_.node_count()) {
    for (std::size_t index = 0; index < map_.node_count(); ++index) {
      if (!map_.is_passable(node_at(index))) continue;
      vertices_[node_at(index)] = static_cast<Vertex>(nodes_.size());
      nodes_.push_back(node_at(index));
    }
    std::vector<std::pair<Vertex, Vertex>> edges;
    std::vector<Edge> weights;
    for_all_arcs(map_, [&](Node tail, Node head, Cost weight) {
      edges.emplace_back(vertices_[tail], vertices_[head]);
      weights.push_back({static_cast<Weight>(weight) / static_cast<Weight>(unit())});
    });
    graph_ = Csr(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                 static_cast<Vertex>(nodes_.size()));
    parents_.resize(nodes_.size());
    distances_.resize(nodes_.size());
    colors_.resize(nodes_.size());
  }

  [[nodiscard]] const auto& graph() const { return graph_; }
  [[nodiscard]] Cost unit() const { return std::is_same_v<Weight, Cost> ? 1 : map_.unit(); }

  [[nodiscard]] Node node_of(Vertex vertex) const {
    return Map::traits.has_blocked_nodes ? nodes_[vertex] : node_at(vertex);
  }

  template <class Value>
  auto property_map(std::vector<Value>& values) const {
    return boost::make_iterator_property_map(values.begin(), get(boost::vertex_index, graph_));
  }

  auto weights() const { return get(&Edge::weight, graph_); }
  auto parents() { return property_map(parents_); }
  auto distances() { return property_map(distances_); }
  auto colors() { return property_map(colors_); }

  /// Answers a query by `run(source)`, which must give Boost a `Visitor` of this search.
  template <class Run>
  void solve(Query query, Answer& answer, Run run) {
    const Vertex source = vertices_[query.source];
    goal_ = vertices_[query.target];
    counters_ = {.generated = 1};
    open_count_ = 0;
    reopened_.clear();
    try {
      run(source);
    } catch (const GoalReached&) {
      for (Vertex vertex = goal_; vertex != source; vertex = parents_[vertex]) {
        answer.path.push_back(node_of(vertex));
      }
      answer.path.push_back(query.source);
      std::ranges::reverse(answer.path);
      answer.cost = path_cost(map_, answer.path);
    }
    answer.counters = counters_;
    answer.counters.reexpansions = count_reexpansions();
  }

 private:
  struct GoalReached {};
  struct Edge {
    Weight weight;
  };
  using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, Vertex, Vertex>;

  // Counts re-expansions. Each reopening led to one, except the last reopening of a vertex that is
  // still open.
  std::int64_t count_reexpansions() {
    std::int64_t count = std::ssize(reopened_);
    for (const Vertex vertex : reopened_) {
      if (std::exchange(colors_[vertex], boost::black_color) == boost::gray_color) --count;
    }
    return count;
  }

  Map map_;
  NodeArray<Vertex> vertices_;
  std::vector<Node> nodes_;
  Csr graph_;
  std::vector<Vertex> parents_;
  std::vector<Weight> distances_;
  std::vector<boost::default_color_type> colors_;
  Vertex goal_ = 0;
  Counters counters_;
  std::int64_t open_count_ = 0;
  std::vector<Vertex> reopened_;
};

}  // namespace waymark
