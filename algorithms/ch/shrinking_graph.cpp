#include "algorithms/ch/shrinking_graph.hpp"

#include <algorithm>
#include <variant>

namespace waymark {
namespace {

// A node whose list of links would grow longer than this is a hub, and moves to the core at once.
constexpr std::size_t longest_list = 1000;

}  // namespace

ShrinkingGraph::ShrinkingGraph(const AnyMap& map)
    : weights_(weights_of(map)),
      derivations_(waymark::node_count(map)),
      out_(waymark::node_count(map)),
      in_(waymark::node_count(map)),
      in_core_(waymark::node_count(map)) {
  const auto add = [this](Node tail, Node head, Cost weight) {
    insert(tail, {.weight = weight, .other = head, .walk = Derivations::step_to(head)});
  };
  std::visit([&](const auto& typed) { for_all_arcs(typed, add); }, map);

  const auto match = [](const Link& first, const Link& second) {
    return first.other == second.other && first.weight == second.weight;
  };
  for (std::size_t index = 0; index < node_count() && is_symmetric_; ++index) {
    is_symmetric_ = std::ranges::equal(out_[node_at(index)], in_[node_at(index)], match);
  }
}

void ShrinkingGraph::add_shortcut(Link in, Link out) {
  const Node tail = in.other;
  const Node head = out.other;
  const Cost weight = in.weight + out.weight;
  if (const Link* old = is_in_core(tail) ? in_.find(head, tail) : out_.find(tail, head)) {
    if (old->weight <= weight) return;
    remove_arc(tail, head);
  }
  insert(tail, {.weight = weight, .other = head, .walk = derivations_.join(in.walk, out.walk)});
}

void ShrinkingGraph::remove_arc(Node tail, Node head) {
  out_.erase(tail, head);
  in_.erase(head, tail);
}

void ShrinkingGraph::detach(Node node) {
  for (const Link& link : out_[node]) in_.erase(link.other, node);
  for (const Link& link : in_[node]) out_.erase(link.other, node);
}

void ShrinkingGraph::move_to_core(Node node) {
  for (const Link& link : out_[node]) {
    if (is_in_core(link.other)) core_arcs_.push_back({.tail = node, .link = link});
  }
  for (const Link& link : in_[node]) {
    if (!is_in_core(link.other)) continue;
    core_arcs_.push_back({.tail = link.other, .link = {link.weight, node, link.walk}});
  }
  out_.clear(node);
  in_.clear(node);
  in_core_[node] = 1;
}

void ShrinkingGraph::insert(Node tail, Link link) {
  const Node head = link.other;
  if (out_[tail].size() == longest_list) move_to_core(tail);
  if (in_[head].size() == longest_list) move_to_core(head);
  if (!is_in_core(tail)) out_.insert(tail, link);
  if (!is_in_core(head)) in_.insert(head, {link.weight, tail, link.walk});
  if (is_in_core(tail) && is_in_core(head)) core_arcs_.push_back({.tail = tail, .link = link});
}

}  // namespace waymark
