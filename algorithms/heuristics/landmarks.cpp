// The ALT heuristic (Goldberg and Harrelson 2005). `landmarks` is the best lower bound that the
// triangle inequality gives with the distances from and to a few distant nodes, and is consistent.
// `random-landmark` uses just one landmark for each node, and is admissible but not consistent.
//
// Each node has a row of potentials, which are values that rise along an arc by no more than its
// weight. The row has the node's distance from each landmark, and a constant minus its distance to
// each landmark. On a symmetric map the second kind would mirror the first, and is left out.

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/queues/bucket_ring.hpp"
#include "algorithms/search/search_tree.hpp"
#include "algorithms/support/mixed.hpp"

// Each node has a row of potentials: values that rise along an arc by no more than its weight.
// They are its distance from each landmark, and a constant less its distance to each. On a
// symmetric map the second kind would mirror the first, and is left out.

namespace waymark {
namespace {

struct RowLayout {
  std::size_t columns;
  bool is_symmetric;
  bool is_wide;
};

template <class Map>
bool is_symmetric(const Map& map) {
  const Map reversed = map.reversed();
  std::vector<std::pair<Node, Cost>> out;
  std::vector<std::pair<Node, Cost>> in;
  for (std::size_t index = 0; index < map.node_count() && out == in; ++index) {
    out.clear();
    in.clear();
    if (!map.is_passable(node_at(index))) continue;
    map.for_each_arc(node_at(index),
                     [&](Node head, Cost weight) { out.emplace_back(head, weight); });
    reversed.for_each_arc(node_at(index),
                          [&](Node tail, Cost weight) { in.emplace_back(tail, weight); });
  }
  return out == in;
}

/// Chooses landmarks and computes the rows of potentials. Each weakly connected component of the
/// map gets landmarks of its own, and all components use the same columns.
template <class Map, class Potential>
class LandmarkPlacer {
 public:
  LandmarkPlacer(const Map& map, RowLayout layout)
      : layout_(layout), rows_(map.node_count() * layout.columns), is_placed_(map.node_count()) {
    for (const Map& view : {map, map.reversed()}) {
      if (trees_.empty() || !layout.is_symmetric) {
        trees_.emplace_back(view, BucketRing(map.weights(), map.weights().least));
      }
    }
  }

  /// Returns nothing if a distance does not fit a `Potential`.
  std::optional<HugeVector<Potential>> rows() && {
    for (std::size_t index = 0; index < is_placed_.size(); ++index) {
      if (is_placed_[index] || !trees_[0].map().is_passable(node_at(index))) continue;
      gather_component(node_at(index));
      if (!place_in_component()) return std::nullopt;
    }
    return std::move(rows_);
  }

 private:
  void gather_component(Node first) {
    component_.clear();
    const auto add = [&](Node node, Cost) {
      if (!is_placed_[index_of(node)]) component_.push_back(node);
      is_placed_[index_of(node)] = true;
    };
    add(first, 0);
    for (std::size_t done = 0; done < component_.size();) {
      const Node node = component_[done++];
      for (const auto& tree : trees_) tree.map().for_each_arc(node, add);
    }
    std::ranges::sort(component_);
  }

  // Farthest-first selection: the first landmark is the node farthest from the component's lowest
  // node, and each later one is the node farthest from the landmarks before it.
  bool place_in_component() {
    remoteness_.assign(component_.size(), infinite_cost);
    search_from(component_[0]);
    Node landmark = most_remote().value_or(component_[0]);
    remoteness_.assign(component_.size(), infinite_cost);
    for (std::size_t column = 0; column < layout_.columns;) {
      search_from(landmark);
      for (std::size_t way = 0; way < trees_.size(); ++way) {
        if (!fill(column++, way)) return false;
      }
      const std::optional<Node> next = most_remote();
      if (!next) break;
      landmark = *next;
    }
    return true;
  }

  // Computes the distances from and to `root`, and updates `remoteness_`. For a node that is
  // connected to the root in one direction only, just that distance counts, so it is seldom chosen.
  [[gnu::flatten]] void search_from(Node root) {
    for (auto& tree : trees_) {
      tree.start(root, by_distance);
      while (tree.has_open(/*exact_from=*/infinite_cost)) tree.expand_best(by_distance);
    }
    for (std::size_t place = 0; place < component_.size(); ++place) {
      const Cost there = trees_.front().closed_g(component_[place]);
      const Cost back = trees_.back().closed_g(component_[place]);
      const bool is_joined = std::max(there, back) < infinite_cost;
      remoteness_[place] =
          std::min(remoteness_[place], is_joined ? there + back : std::min(there, back) + 1);
    }
  }

  [[nodiscard]] std::optional<Node> most_remote() const {
    const auto known = [](Cost remoteness) { return remoteness == infinite_cost ? 1 : remoteness; };
    const auto most = std::ranges::max_element(remoteness_, {}, known);
    if (*most == 0) return std::nullopt;
    return component_[static_cast<std::size_t>(most - remoteness_.begin())];
  }

  // Writes one column from the distances in `trees_[way]`, and returns false if they do not fit. A
  // node that was not reached gets the greatest distance, which keeps the column a valid potential.
  bool fill(std::size_t column, std::size_t way) {
    const auto& tree = trees_[way];
    Cost greatest = 0;
    for (const Node node : component_) {
      if (tree.is_reached(node)) greatest = std::max(greatest, tree.closed_g(node));
    }
    if (!std::in_range<Potential>(greatest)) return false;
    for (const Node node : component_) {
      const Cost distance = std::min(tree.closed_g(node), greatest);
      rows_[(index_of(node) * layout_.columns) + column] =
          static_cast<Potential>(way == 0 ? distance : greatest - distance);
    }
    return true;
  }

  RowLayout layout_;
  HugeVector<Potential> rows_;
  /// A forward tree, and a backward one unless the map is symmetric.
  std::vector<SearchTree<Map, BucketRing>> trees_;
  std::vector<bool> is_placed_;
  std::vector<Node> component_;
  /// For each node of the current component, the least round-trip distance to a landmark.
  std::vector<Cost> remoteness_;
};

template <class Map>
Tables landmark_tables(const Map& map, std::size_t count) {
  RowLayout layout{.columns = count, .is_symmetric = is_symmetric(map), .is_wide = false};
  if (!layout.is_symmetric) layout.columns *= 2;
  Tables tables;
  if (auto narrow = LandmarkPlacer<Map, std::int32_t>(map, layout).rows()) {
    tables.add(*std::move(narrow));
  } else {
    layout.is_wide = true;
    tables.add(LandmarkPlacer<Map, Cost>(map, layout).rows().value_or(HugeVector<Cost>()));
  }
  tables.add(HugeVector<RowLayout>{layout});
  return tables;
}

struct Columns {
  std::size_t first;
  std::size_t end;
};

// `columns_for(layout, node, target)` returns the range of columns that the bound is taken over.
template <class Potential>
IndirectEstimate estimate_by(const Tables& tables, RowLayout layout, auto columns_for) {
  return IndirectEstimate(
      [tables, rows = tables.at<Potential>(0).data(), layout, columns_for](Node node, Node target) {
        const Potential* here = rows + (index_of(node) * layout.columns);
        const Potential* there = rows + (index_of(target) * layout.columns);
        const Potential mirror = layout.is_symmetric ? -1 : 0;
        const Columns columns = columns_for(layout, node, target);
        Potential bound = 0;
        for (std::size_t column = columns.first; column < columns.end; ++column) {
          const Potential rise = there[column] - here[column];
          bound = std::max(bound, std::max<Potential>(rise, -rise & mirror));
        }
        return Cost{bound};
      });
}

DeferredEstimate landmark_estimate(const Setup& setup, auto columns_for) {
  return [setup, columns_for] {
    const auto count = static_cast<std::size_t>(setup.options.integer("landmarks"));
    const Tables tables = setup.shared(setup.map, fmt::format("{} landmarks", count), [&] {
      return std::visit([&](const auto& map) { return landmark_tables(map, count); }, setup.map);
    });
    const RowLayout layout = tables.at<RowLayout>(1).front();
    return layout.is_wide ? estimate_by<Cost>(tables, layout, columns_for)
                          : estimate_by<std::int32_t>(tables, layout, columns_for);
  };
}

Heuristic best_of_all(const Setup& setup) {
  const auto all = [](RowLayout layout, Node, Node) { return Columns{0, layout.columns}; };
  return {.estimate = landmark_estimate(setup, all)};
}

// The choice is a hash of the two nodes, so that h is the same each time that it is asked for.
Heuristic one_at_random(const Setup& setup) {
  const auto one = [seed = mixed(setup.seed)](RowLayout layout, Node node, Node target) {
    const std::size_t width = layout.is_symmetric ? 1 : 2;
    const std::size_t drawn = mixed(seed + (index_of(node) << 32) + index_of(target));
    const std::size_t first = width * (drawn % (layout.columns / width));
    return Columns{first, first + width};
  };
  return {.estimate = landmark_estimate(setup, one), .is_consistent = false, .is_admissible = true};
}

Option count_option() {
  return {.name = "landmarks",
          .domain = IntegerRange{1, 256},
          .default_value = "16",
          .help = "how many the heuristics landmarks and random-landmark have"};
}

const Heuristics::Entry landmarks_entry({
    .name = "landmarks",
    .summary = "ALT: the best bound that the distances from and to a few landmarks give",
    .options = {count_option()},
    .make = best_of_all,
});

const Heuristics::Entry random_entry({
    .name = "random-landmark",
    .summary = "The bound of one landmark, drawn for each node: admissible, but not consistent",
    .options = {count_option()},
    .make = one_at_random,
});

}  // namespace
}  // namespace waymark
