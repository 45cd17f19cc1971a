#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "algorithms/maps/map_editor.hpp"

namespace waymark {
namespace {

std::pair<Node, Node> ends_of(const Arc& arc) { return {arc.tail, arc.head}; }

// Merges the graph's arcs with `further`, sorted by tail and head. Of parallel arcs, only the
// heaviest is kept.
std::vector<Arc> heaviest_arcs(const Graph& graph, std::span<const Arc> further) {
  std::vector<Arc> arcs(further.begin(), further.end());
  for_all_arcs(graph, [&](Node tail, Node head, Cost weight) {
    arcs.push_back({.tail = tail, .head = head, .weight = weight});
  });
  std::ranges::sort(arcs, {},
                    [](const Arc& arc) { return std::tuple(arc.tail, arc.head, -arc.weight); });
  arcs.erase(std::ranges::unique(arcs, {}, ends_of).begin(), arcs.end());
  return arcs;
}

// Builds the graph with every arc at the greatest weight that it can reach, so that its storage and
// its path bound hold for all later edits.
Graph with_greatest_weights(const Graph& graph, std::vector<Arc> arcs, Cost factor) {
  for (Arc& arc : arcs) arc.weight = std::min(arc.weight, (max_path_cost / factor) + 1) * factor;
  return graph.with_arcs(std::move(arcs));
}

// Returns the position of each node's first arc in a list that is sorted by `end`, the tail or the
// head.
std::vector<Site> first_sites(std::span<const Arc> arcs, std::size_t node_count, Node Arc::* end) {
  std::vector<Site> first(node_count + 1);
  for (const Arc& arc : arcs) ++first[index_of(arc.*end) + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());
  return first;
}

}  // namespace

class GraphEditor final : public MapEditor {
 public:
  GraphEditor(const Graph& original, std::span<const Arc> further, Cost greatest_factor)
      : arcs_(heaviest_arcs(original, further)),
        graph_(with_greatest_weights(original, arcs_, greatest_factor)),
        storage_(std::const_pointer_cast<Graph::Storage>(graph_.storage_)),
        first_out_(first_sites(arcs_, graph_.node_count(), &Arc::tail)),
        first_in_(first_sites(arcs_, graph_.node_count(), &Arc::head)),
        by_head_(arcs_.size()),
        place_by_head_(arcs_.size()),
        is_open_(arcs_.size()),
        is_noted_(arcs_.size()),
        is_near_(graph_.node_count()) {
    std::vector<Site> next = first_in_;
    for (Site site = 0; site < arcs_.size(); ++site) {
      const Arc arc = arcs_[site];
      place_by_head_[site] = next[index_of(arc.head)]++;
      by_head_[place_by_head_[site]] = site;
      const Cost weight = weight_of(original, arc.tail, arc.head);
      write(site, weight == infinite_cost ? SiteState{Terrain::blocked, arc.weight}
                                          : SiteState{Terrain::land, weight});
    }
    WeightProfile& weights = storage_->weights;
    weights.median = original.weights().median;
    weights.least = std::min(weights.least, original.weights().least);
    weights.zero_arcs = original.weights().zero_arcs;
    for (const Arc& arc : further) {
      weights.least = std::min(weights.least, arc.weight);
      weights.zero_arcs += arc.weight == 0 ? 1 : 0;
    }
  }

  [[nodiscard]] AnyMap map() const override { return graph_; }
  [[nodiscard]] Cost greatest_weight() const override { return max_path_cost; }
  [[nodiscard]] Site site_count() const override { return static_cast<Site>(arcs_.size()); }

  [[nodiscard]] SiteState condition(Site site) const override {
    return {.terrain = is_open_[site] ? Terrain::land : Terrain::blocked,
            .weight = arcs_[site].weight};
  }

  void set(Site site, SiteState condition) override {
    if (!is_noted_[site]) noted_.emplace_back(site, weight_now(site));
    is_noted_[site] = true;
    write(site, condition);
  }

  std::vector<ArcChange> take_changes() override {
    std::vector<ArcChange> changes;
    for (const auto& [site, before] : std::exchange(noted_, {})) {
      is_noted_[site] = false;
      if (before == weight_now(site)) continue;
      changes.push_back({.tail = arcs_[site].tail,
                         .head = arcs_[site].head,
                         .before = before,
                         .after = weight_now(site)});
    }
    return changes;
  }

  [[nodiscard]] Site site_of(Node tail, Node head) const override {
    return static_cast<Site>(
        std::ranges::lower_bound(arcs_.begin() + first_out_[index_of(tail)],
                                 arcs_.begin() + first_out_[index_of(tail) + 1], head, {},
                                 &Arc::head) -
        arcs_.begin());
  }

  [[nodiscard]] std::optional<Site> site_of_node(Node /*node*/) const override {
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Site> sites_of_link(Site site) const override {
    const Arc& arc = arcs_[site];
    std::vector<Site> sites;
    if (graph_.id_of(arc.tail) == graph_.id_of(arc.head)) return sites;
    for (const auto& [from, to] : {ends_of(arc), std::pair(arc.head, arc.tail)}) {
      for (std::size_t tail = index_of(graph_.as_source(from));
           tail <= index_of(graph_.as_target(from)); ++tail) {
        for (Site each = site_of(node_at(tail), graph_.as_source(to));
             each < first_out_[tail + 1] && arcs_[each].head <= graph_.as_target(to); ++each) {
          sites.push_back(each);
        }
      }
    }
    return sites;
  }

  std::vector<Site> sites_near(Node centre, std::int64_t radius, Node /*earlier*/) override {
    std::vector<Site> sites;
    std::vector<Node> nodes;
    // The copies of a junction are reached together, so that a turn counts as no hop.
    const auto reach = [&](Node node) {
      if (is_near_[index_of(node)]) return;
      for (std::size_t copy = index_of(graph_.as_source(node));
           copy <= index_of(graph_.as_target(node)); ++copy) {
        nodes.push_back(node_at(copy));
        is_near_[copy] = true;
      }
    };
    const auto add = [&](Site site, Node far_end) {
      if (graph_.id_of(arcs_[site].tail) != graph_.id_of(arcs_[site].head)) sites.push_back(site);
      reach(far_end);
    };
    reach(centre);
    for (std::size_t done = 0; radius > 0 && done < nodes.size(); --radius) {
      for (const std::size_t end = nodes.size(); done < end; ++done) {
        const std::size_t node = index_of(nodes[done]);
        for (Site site = first_out_[node]; site < first_out_[node + 1]; ++site) {
          add(site, arcs_[site].head);
        }
        for (Site place = first_in_[node]; place < first_in_[node + 1]; ++place) {
          add(by_head_[place], arcs_[by_head_[place]].tail);
        }
      }
    }
    for (const Node node : nodes) is_near_[index_of(node)] = false;
    return sites;
  }

 private:
  [[nodiscard]] Cost weight_now(Site site) const {
    return is_open_[site] ? arcs_[site].weight : infinite_cost;
  }

  void write(Site site, SiteState condition) {
    arcs_[site].weight = condition.weight;
    is_open_[site] = condition.terrain != Terrain::blocked;
    const Arc& arc = arcs_[site];
    storage_->outgoing.replace(site - first_out_[index_of(arc.tail)],
                               {.tail = arc.tail, .head = arc.head, .weight = weight_now(site)});
    storage_->incoming.replace(place_by_head_[site] - first_in_[index_of(arc.head)],
                               {.tail = arc.head, .head = arc.tail, .weight = weight_now(site)});
  }

  std::vector<Arc> arcs_;
  Graph graph_;
  std::shared_ptr<Graph::Storage> storage_;
  std::vector<Site> first_out_;
  std::vector<Site> first_in_;
  std::vector<Site> by_head_;
  std::vector<Site> place_by_head_;
  std::vector<bool> is_open_;
  std::vector<bool> is_noted_;
  std::vector<bool> is_near_;
  std::vector<std::pair<Site, Cost>> noted_;
};

std::unique_ptr<MapEditor> MapEditor::of(const Graph& graph, std::span<const Arc> further,
                                         Cost greatest_factor) {
  return std::make_unique<GraphEditor>(graph, further, greatest_factor);
}

}  // namespace waymark
