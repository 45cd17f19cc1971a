#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// A graph type of a program that uses Waymark as a library. Its nodes are numbered from 0, and
/// `for_each_arc(tail, visit)` calls `visit(head, weight)` for each arc that leaves `tail`.
template <class T>
concept OwnGraph = requires(const T& graph, void (*visit)(Node, Cost)) {
  { graph.node_count() } -> std::convertible_to<std::size_t>;
  graph.for_each_arc(Node{}, visit);
};

/// Adapts an `OwnGraph` for a `SearchTree`. It copies nothing, so arcs may change between searches.
template <OwnGraph Own>
class OwnMap {
 public:
  /// Throws `std::invalid_argument` if a path could cost more than `max_path_cost`.
  OwnMap(const Own& graph, Cost greatest_weight)
      : graph_(&graph), node_count_(static_cast<std::size_t>(graph.node_count())) {
    const auto nodes = static_cast<Cost>(std::max<std::size_t>(node_count_, 1));
    if (std::cmp_greater(node_count_, max_nodes) || greatest_weight < 0 ||
        greatest_weight > max_path_cost / nodes) {
      throw std::invalid_argument(
          "a graph may have 200 million nodes, and their number times the greatest weight may be "
          "10^18");
    }
    weights_ = {.greatest = greatest_weight, .path_bound = greatest_weight * nodes};
    weights_.median = sampled_median();
  }

  [[nodiscard]] std::size_t node_count() const { return node_count_; }
  [[nodiscard]] const WeightProfile& weights() const { return weights_; }

  void require_node(Node node) const {
    if (index_of(node) >= node_count_) [[unlikely]]
      throw std::invalid_argument("the graph has no node " + std::to_string(index_of(node)));
  }

  /// Throws `std::invalid_argument` on an arc that a search could not follow safely.
  template <class Wanted, class Visit>
  void for_each_arc_if(Node tail, Wanted wanted, Visit visit) const {
    graph_->for_each_arc(tail, [&]<class Weight>(Node head, Weight given) {
      static_assert(std::integral<Weight>, "weights are whole numbers: scale them and round");
      const auto weight = static_cast<Cost>(given);
      require_node(head);
      if (weight < 0 || weight > weights_.greatest) [[unlikely]]
        throw_bad_weight(weight);
      if (wanted(head, weight)) visit(head, weight);
    });
  }

 private:
  [[noreturn, gnu::noinline]] void throw_bad_weight(Cost weight) const {
    throw std::invalid_argument("the weight " + std::to_string(weight) +
                                " is not from 0 to the greatest weight, which is " +
                                std::to_string(weights_.greatest));
  }

  // The median only tunes the queue, so an estimate from a sample is enough.
  [[nodiscard]] Cost sampled_median() const {
    constexpr std::size_t sampled_nodes = 256;
    std::vector<Cost> sample;
    for (std::size_t index = 0; index < node_count_; index += (node_count_ / sampled_nodes) + 1) {
      for_each_arc_if(
          node_at(index), [](Node, Cost) { return true; },
          [&](Node, Cost weight) { sample.push_back(weight); });
    }
    std::ranges::sort(sample);
    return sample.empty() ? 0 : sample[sample.size() / 2];
  }

  const Own* graph_;
  std::size_t node_count_;
  WeightProfile weights_;
};

}  // namespace waymark
