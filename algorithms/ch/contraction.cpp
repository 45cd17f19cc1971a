#include "algorithms/ch/contraction.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "algorithms/ch/witness_search.hpp"
#include "algorithms/queues/bucket_ring.hpp"

namespace waymark {
namespace {

// A node with more links than this is left in the core.
constexpr std::size_t most_links = 400;

// A node that needs more shortcuts than this is also left in the core.
std::size_t most_shortcuts(std::size_t links) { return (2 * links) + 32; }

// The witness searches have a budget of links to read, and all remaining nodes are left in the core
// when it runs out. Each contraction adds to the budget, so preprocessing gives up early on a map
// that has no useful hierarchy.
constexpr std::int64_t least_work = 10'000'000;
constexpr std::int64_t work_per_arc = 50;
constexpr std::int64_t work_per_contracted_link = 500;

class Contractor {
 public:
  Contractor(ShrinkingGraph& graph, const AnyMap& map)
      : graph_(graph),
        witnesses_(graph, map),
        levels_(graph.node_count()),
        is_contracted_(graph.node_count()) {}

  std::vector<Node> contract_all() {
    queue_.clear(0);
    for (std::size_t index = 0; index < graph_.node_count(); ++index) {
      budget_ += work_per_arc * std::ssize(graph_.out(node_at(index)));
      // A node's first key is the importance that it would have if it needed no shortcut.
      queue_.push({.key = static_cast<Cost>(link_count(node_at(index))) / 8}, node_at(index));
    }
    while (witnesses_.work() <= budget_ &&
           queue_.find_best([](Node) { return false; }, [](Node) {}, 0)) {
      const Node node = queue_.best_node();
      const Cost key = queue_.best_key();
      queue_.pop();
      consider(node, key);
    }
    for (std::size_t index = 0; index < graph_.node_count(); ++index) {
      if (is_contracted_[index]) continue;
      graph_.move_to_core(node_at(index));
      order_.push_back(node_at(index));
    }
    return std::move(order_);
  }

 private:
  [[nodiscard]] std::size_t link_count(Node node) const {
    return graph_.in(node).size() + graph_.out(node).size();
  }

  [[nodiscard]] Cost steps_of(const Shortcut& shortcut) const {
    return graph_.derivations().steps(shortcut.in.walk) +
           graph_.derivations().steps(shortcut.out.walk);
  }

  // Lazy updates: a node's importance is recomputed only when it reaches the front of the queue. If
  // it is still low enough, the node is contracted with the shortcuts that were just found.
  void consider(Node node, Cost key) {
    const std::size_t links = link_count(node);
    if (graph_.is_in_core(node) || links > most_links) return;
    const auto shortcuts = witnesses_.shortcuts_for(node, most_shortcuts(links));
    // A node with many links is expensive to evaluate again, so its key may be a little out of
    // date.
    const auto slack = static_cast<Cost>(links / 16);
    if (const Cost now = importance(node, shortcuts); now > key + slack) {
      queue_.push({.key = now}, node);
    } else if (shortcuts.size() <= most_shortcuts(links) && can_be_stored(shortcuts)) {
      contract_node(node, shortcuts);
    }
  }

  // A node's importance grows with its level, its degree, and the ratios of added to removed links
  // and original arcs. It is coarse on purpose: nodes with equal keys are contracted in order of
  // their ids, which reads memory in order.
  [[nodiscard]] Cost importance(Node node, std::span<const Shortcut> shortcuts) const {
    const auto links = static_cast<Cost>(link_count(node));
    Cost removed_steps = 0;
    for (const auto list : {graph_.in(node), graph_.out(node)}) {
      for (const Link& link : list) removed_steps += graph_.derivations().steps(link.walk);
    }
    if (links == 0 || removed_steps == 0) return 0;
    Cost added_steps = 0;
    for (const Shortcut& shortcut : shortcuts) added_steps += steps_of(shortcut);
    const Cost growth = (32 * std::ssize(shortcuts) / links) + (32 * added_steps / removed_steps);
    return levels_[node] + ((growth + links) / 8);
  }

  // A shortcut with more arcs than the map has nodes contains a cycle, and joining such shortcuts
  // could double their length without end. Also, the tables index shortcuts, their halves and the
  // map's own arcs with 32 bits.
  [[nodiscard]] bool can_be_stored(std::span<const Shortcut> shortcuts) const {
    const auto is_short = [&](const Shortcut& shortcut) {
      return std::cmp_less_equal(steps_of(shortcut), graph_.node_count());
    };
    return std::ranges::all_of(shortcuts, is_short) &&
           std::in_range<std::int32_t>(graph_.derivations().size() + shortcuts.size());
  }

  void contract_node(Node node, std::span<const Shortcut> shortcuts) {
    for (const auto list : {graph_.in(node), graph_.out(node)}) {
      for (const Link& link : list) {
        levels_[link.other] = std::max(levels_[link.other], levels_[node] + 1);
      }
    }
    budget_ += work_per_contracted_link * static_cast<std::int64_t>(link_count(node));
    graph_.detach(node);
    for (const Shortcut& shortcut : shortcuts) graph_.add_shortcut(shortcut.in, shortcut.out);
    is_contracted_[index_of(node)] = true;
    order_.push_back(node);
  }

  ShrinkingGraph& graph_;
  WitnessSearch witnesses_;
  /// Each node's level: the length of the longest chain of contracted nodes below it.
  NodeArray<std::uint32_t> levels_;
  std::vector<bool> is_contracted_;
  BucketRing queue_{WeightProfile{}, 0};
  std::vector<Node> order_;
  std::int64_t budget_ = least_work;
};

}  // namespace

std::vector<Node> contract(ShrinkingGraph& graph, const AnyMap& map) {
  return Contractor(graph, map).contract_all();
}

}  // namespace waymark
