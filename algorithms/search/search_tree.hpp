#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/map.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/maps/node_array.hpp"
#include "algorithms/search/counters.hpp"
#include "algorithms/search/labels.hpp"
#include "algorithms/search/observer.hpp"
#include "algorithms/search/open_list.hpp"
#include "algorithms/search/priority.hpp"
#include "algorithms/search/solver.hpp"

namespace waymark {

/// Whether a closed node is opened again when a cheaper path reaches it.
enum class Reopen : bool { no, yes };

struct IgnoreOpened {
  void operator()(Node /*node*/, Cost /*g*/) const {}
};

struct AllowAll {
  bool operator()(Node /*node*/) const { return true; }
};

/// The state of a best-first search, and its one step. An algorithm supplies the loop and the
/// order. docs/variants.md describes each member.
template <SearchableMap Map, OpenList Queue, Reopen Reopening = Reopen::no,
          class Watcher = Unobserved>
class SearchTree {
 public:
  static constexpr bool is_observed = !std::is_same_v<Watcher, Unobserved>;

  SearchTree(Map map, Queue queue, Watcher watcher = {})
      : map_(std::move(map)),
        labels_(map_.node_count(), map_.weights().path_bound),
        parents_(map_.node_count()),
        was_expanded_(Reopening == Reopen::yes ? map_.node_count() : 0),
        watcher_(watcher),
        queue_(std::move(queue)) {}

  /// Forgets the last search, and opens `root`.
  template <SearchOrder Order>
  void start(Node root, Order order) {
    labels_.reset();
    counters_ = {.queue_peak = 1};
    open_count_ = 0;
    if constexpr (Reopening == Reopen::yes) was_expanded_[root] = 0;
    queue_.clear(order(root, 0).key);
    open(root, no_node, 0, order);
  }

  /// Finds the best open node, and returns whether there is one. A search in order of distance may
  /// pass `exact_from` to say that it will expand every node with a lower key anyway. The queue may
  /// then serve those nodes in any order that keeps their g exact, which saves sorting.
  bool has_open(Cost exact_from = 0) {
    return queue_.find_best([this](Node node) { return labels_.is_closed(node); },
                            [this](Node node) { prefetch_successors(node); }, exact_from);
  }

  /// `best` and `best_key` return the node that the last call of `has_open` found, and its key.
  [[nodiscard]] Node best() const { return queue_.best_node(); }
  [[nodiscard]] Cost best_key() const { return queue_.best_key(); }

  /// Closes and expands the best node, and calls `on_open(node, g)` for each successor that it
  /// improves. Successors for which `allows(node)` is false are skipped.
  template <SearchOrder Order, class OnOpen = IgnoreOpened, class Allows = AllowAll>
  void expand_best(Order order, OnOpen on_open = {}, Allows allows = {}) {
    const Node tail = queue_.best_node();
    queue_.pop();
    const Cost g = labels_.close(tail);
    --open_count_;
    ++counters_.expansions;
    watcher_.expanded(tail, g);

    release_registers();
    const auto relax = [&](Node head, Cost weight) {
      if (!allows(head)) return;
      if constexpr (Reopening == Reopen::yes) {
        if (!labels_.is_reached(head)) was_expanded_[head] = 0;
      }
      open(head, tail, g + weight, order);
      if constexpr (LooksAhead<Queue>) prefetch_for_later(tail, head);
      on_open(head, g + weight);
    };
    if constexpr (Reopening == Reopen::yes) {
      counters_.reexpansions += std::exchange(was_expanded_[tail], 1);
      map_.for_each_arc_if(tail, labels_.reopening_from(g), relax);
    } else {
      map_.for_each_arc_if(tail, labels_.improvement_from(g), relax);
    }
    release_registers();
    counters_.queue_peak = std::max(counters_.queue_peak, open_count_);
  }

  /// Closes the best node without expanding it.
  void drop_best() {
    labels_.close(best());
    queue_.pop();
    --open_count_;
  }

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] Map& map() { return map_; }
  [[nodiscard]] Queue& queue() { return queue_; }
  [[nodiscard]] std::int64_t open_count() const { return open_count_; }
  [[nodiscard]] std::int64_t generated_count() const { return counters_.generated; }
  [[nodiscard]] bool is_reached(Node node) const { return labels_.is_reached(node); }
  [[nodiscard]] bool is_closed(Node node) const { return labels_.is_closed(node); }

  /// Whether an open node has been closed before.
  [[nodiscard]] bool is_reopened(Node node) const {
    return Reopening == Reopen::yes && was_expanded_[node] != 0;
  }

  [[nodiscard]] Counters counters() const {
    Counters work = counters_;
    if constexpr (requires { queue_.percolates(); }) work.percolates = queue_.percolates();
    return work;
  }

  /// The cost of the best known path from the root, or `infinite_cost`.
  [[nodiscard]] Cost g(Node node) const { return labels_.g(node); }

  /// `open_g` returns the g of an open node, and `closed_g` that of a closed one. Both return
  /// `infinite_cost` for any other node.
  [[nodiscard]] Cost open_g(Node node) const { return labels_.open_g(node); }
  [[nodiscard]] Cost closed_g(Node node) const { return labels_.closed_g(node); }

  /// Returns the parent of a reached node, or `no_node` for the root.
  [[nodiscard]] Node parent(Node node) const { return parents_[node]; }

  /// Prefetches the label that `is_reached` and `g` will read.
  void prefetch(Node node) const { labels_.array().prefetch(node); }

  /// Appends a reached node's parent, its parent's parent, and so on up to the root.
  void append_ancestors(Node node, Path& path) const {
    while ((node = parents_[node]) != no_node) path.push_back(node);
  }

  /// Fills in an empty answer: the work done, and the path to `target` if it was reached.
  void report(Node target, Answer& answer) const {
    answer.counters = counters();
    if (!is_reached(target)) return;
    answer.path.push_back(target);
    append_ancestors(target, answer.path);
    std::ranges::reverse(answer.path);
    // A reopened ancestor may have a better path that has not yet lowered the target's g.
    answer.cost = Reopening == Reopen::yes ? path_cost(map_, answer.path) : g(target);
  }

 private:
  // A compiler barrier. It frees the registers that cache this object's fields, because the loop
  // that relaxes arcs needs them.
  static void release_registers() { std::atomic_signal_fence(std::memory_order_seq_cst); }

  template <SearchOrder Order>
  void open(Node head, Node tail, Cost g, Order order) {
    const bool was_open = labels_.is_open(head);
    open_count_ += static_cast<std::int64_t>(!was_open);
    ++counters_.generated;
    labels_.open(head, g);
    parents_[head] = tail;
    const auto priority = order(head, g);
    watcher_.generated(head, tail, g, priority);
    if (std::is_same_v<decltype(priority), const FixedPriority> && was_open) return;
    if constexpr (!LooksAhead<Queue>) prefetch_for_soon(tail, head);
    queue_.push(priority, head);
  }

  // The next three functions pass a hint to a map that can prefetch. They are always inlined,
  // because g++ deletes a call to a function that has no other effect.
  [[gnu::always_inline]] void prefetch_successors(Node node) const {
    if constexpr (requires { map_.prefetch_heads(node, labels_.array()); })
      map_.prefetch_heads(node, labels_.array());
  }
  [[gnu::always_inline]] void prefetch_for_later(Node tail, Node head) const {
    if constexpr (requires { map_.prefetch(tail, head, labels_.array(), parents_); })
      map_.prefetch(tail, head, labels_.array(), parents_);
  }
  [[gnu::always_inline]] void prefetch_for_soon(Node tail, Node head) const {
    if constexpr (requires { map_.prefetch_far(tail, head, labels_.array(), parents_); })
      map_.prefetch_far(tail, head, labels_.array(), parents_);
  }

  Map map_;
  Labels labels_;
  NodeArray<Node> parents_;
  NodeArray<std::uint8_t> was_expanded_;
  [[no_unique_address]] Watcher watcher_;
  Counters counters_;
  std::int64_t open_count_ = 0;
  Queue queue_;
};

}  // namespace waymark
