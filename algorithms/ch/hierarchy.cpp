#include "algorithms/ch/hierarchy.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>
#include <vector>

#include "algorithms/ch/contraction.hpp"

namespace waymark {
namespace {

/// Lays out the arcs of a contracted graph, rank by rank.
class ArcWriter {
 public:
  explicit ArcWriter(std::span<const Node> ranks) : ranks_(ranks) {}

  void add_node(std::span<const Link> out, std::span<const Link> in) {
    two_way_.clear();
    only_in_.clear();
    ArcRanges range{};
    range.first[0] = size();
    // Both lists are sorted alike, so a merge finds the arcs that go both ways at one weight.
    auto back = in.begin();
    for (const Link& link : out) {
      for (; back != in.end() && is_lighter(*back, link); ++back) only_in_.push_back(*back);
      if (back != in.end() && !is_lighter(link, *back)) {
        two_way_.emplace_back(link, back++->walk);
      } else {
        add_arc(link, link.walk);
      }
    }
    only_in_.insert(only_in_.end(), back, in.end());
    range.first[1] = size();
    for (const auto& [link, walk_back] : two_way_) add_arc(link, walk_back);
    range.end[0] = size();
    for (const Link& link : only_in_) add_arc(link, link.walk);
    range.end[1] = size();
    ranges.push_back(range);
  }

  HugeVector<ArcRanges> ranges;
  HugeVector<UpwardArc<Cost>> arcs;
  HugeVector<WalkId> walks;

 private:
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(arcs.size()); }

  void add_arc(const Link& link, WalkId walk_back) {
    arcs.push_back({.higher = ranks_[index_of(link.other)], .weight = link.weight});
    walks.push_back(link.walk);
    walks.push_back(walk_back);
  }

  std::span<const Node> ranks_;
  std::vector<std::pair<Link, WalkId>> two_way_;
  std::vector<Link> only_in_;
};

/// Returns the arcs of the core, sorted by tail, with only the cheapest of parallel arcs.
std::vector<ShrinkingGraph::CoreArc> distinct_core_arcs(const ShrinkingGraph& graph) {
  std::vector<ShrinkingGraph::CoreArc> arcs = graph.core_arcs();
  std::ranges::sort(arcs, {}, [](const auto& arc) {
    return std::tuple(arc.tail, arc.link.other, arc.link.weight, arc.link.walk);
  });
  const auto ends = [](const auto& arc) { return std::pair(arc.tail, arc.link.other); };
  arcs.erase(std::ranges::unique(arcs, {}, ends).begin(), arcs.end());
  return arcs;
}

ArcWriter written_arcs(const ShrinkingGraph& graph, std::span<const Node> nodes,
                       std::span<const Node> ranks) {
  ArcWriter writer(ranks);
  const auto core_arcs = distinct_core_arcs(graph);
  std::vector<Link> links;
  for (const Node node : nodes) {
    if (graph.is_in_core(node)) {
      links.clear();
      for (const auto& arc :
           std::ranges::equal_range(core_arcs, node, {}, &ShrinkingGraph::CoreArc::tail)) {
        links.push_back(arc.link);
      }
      writer.add_node(links, {});
    } else {
      writer.add_node(graph.out(node), graph.in(node));
    }
  }
  return writer;
}

/// Returns the median weight of the arcs of the highest nodes, where a query spends most of its
/// time.
Cost typical_weight(std::span<const UpwardArc<Cost>> arcs) {
  constexpr std::size_t sample_size = 4096;
  std::vector<Cost> sample;
  for (const auto& arc : arcs.last(std::min(arcs.size(), sample_size)))
    sample.push_back(arc.weight);
  std::ranges::sort(sample);
  return sample.empty() ? 0 : sample[sample.size() / 2];
}

/// Returns the arcs with 32-bit weights, or no arcs if some weight does not fit.
HugeVector<UpwardArc<std::uint32_t>> narrowed(std::span<const UpwardArc<Cost>> arcs) {
  HugeVector<UpwardArc<std::uint32_t>> narrow;
  narrow.reserve(arcs.size());
  for (const auto& arc : arcs) {
    if (!std::in_range<std::uint32_t>(arc.weight)) return {};
    narrow.push_back({.higher = arc.higher, .weight = static_cast<std::uint32_t>(arc.weight)});
  }
  return narrow;
}

}  // namespace

Tables Hierarchy::build(const AnyMap& map) {
  ShrinkingGraph graph(map);
  const std::vector<Node> order = contract(graph, map);
  HugeVector<Node> nodes(order.begin(), order.end());
  HugeVector<Node> ranks(nodes.size());
  for (std::size_t rank = 0; rank < nodes.size(); ++rank)
    ranks[index_of(nodes[rank])] = node_at(rank);

  ArcWriter written = written_arcs(graph, nodes, ranks);
  WeightProfile weights = graph.weights();
  weights.median = typical_weight(written.arcs);
  auto narrow = narrowed(written.arcs);
  if (!narrow.empty()) written.arcs = HugeVector<UpwardArc<Cost>>();
  WalkTable walks = tabulate_walks(graph.derivations(), written.walks);

  Tables tables;
  tables.add(HugeVector<WeightProfile>{weights});
  tables.add(std::move(ranks));
  tables.add(std::move(nodes));
  tables.add(std::move(written.ranges));
  tables.add(std::move(narrow));
  tables.add(std::move(written.arcs));
  tables.add(std::move(walks.walks));
  tables.add(std::move(walks.halves));
  tables.add(std::move(walks.nodes));
  const auto count_nodes = [&](auto is_counted) {
    return static_cast<std::size_t>(std::ranges::count_if(order, is_counted));
  };
  tables.add(
      HugeVector<std::size_t>{count_nodes([&](Node node) { return graph.is_in_core(node); }),
                              count_nodes([&](Node node) { return is_passable(map, node); })});
  return tables;
}

Hierarchy::Hierarchy(Tables built)
    : tables(std::move(built)),
      weights(tables.at<WeightProfile>(0).front()),
      ranks(tables.at<Node>(1)),
      nodes(tables.at<Node>(2)),
      ranges(tables.at<ArcRanges>(3)),
      narrow_arcs(tables.at<UpwardArc<std::uint32_t>>(4)),
      wide_arcs(tables.at<UpwardArc<Cost>>(5)),
      walks(tables.at<Walk>(6)),
      walk_halves(tables.at<Walk>(7)),
      walk_nodes(tables.at<Node>(8)),
      core_nodes(tables.at<std::size_t>(9)[0]),
      passable_nodes(tables.at<std::size_t>(9)[1]) {}

}  // namespace waymark
