// Mistakes that people really make, each of which leaves most answers right.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <vector>

#include "algorithms/heuristics/heuristic.hpp"
#include "algorithms/k_paths/path_list_solver.hpp"

namespace waymark {
namespace {

std::vector<Arc> arcs_from(const AnyMap& map, Node tail) {
  std::vector<Arc> arcs;
  const auto add = [&](Node head, Cost weight) { arcs.push_back({tail, head, weight}); };
  std::visit([&](const auto& typed) { typed.for_each_arc(tail, add); }, map);
  return arcs;
}

/// A* as it is often first written, right but for the bug that it is given.
class PlainSearch {
 public:
  explicit PlainSearch(AnyMap map, std::string bug = "",
                       IndirectEstimate estimate = IndirectEstimate::of(NoEstimate{}))
      : map_(std::move(map)), bug_(std::move(bug)), estimate_(std::move(estimate)) {}

  std::map<Node, Cost> g;
  std::map<Node, Node> parents;
  std::set<Node> closed;
  std::function<bool(Arc)> allows = [](Arc) { return true; };

  void start(Query query) {
    // The list is not emptied after a search that has run out of nodes.
    if (bug_ != "leaks-state" || !open_.empty() || closed.size() < 4) closed.clear();
    target_ = query.target;
    g = {{query.source, 0}};
    parents = {{query.source, no_node}};
    open_ = {{query.source, 0}};
  }

  [[nodiscard]] Node best() const {
    if (open_.empty()) return no_node;
    return std::ranges::min_element(open_, {}, [](const auto& entry) { return entry.second; })
        ->first;
  }

  void expand(Node tail) {
    open_.erase(tail);
    closed.insert(tail);
    for (const Arc arc : arcs_from(map_, tail)) {
      const Cost cost = g[tail] + arc.weight;
      if (!allows(arc) || !improves(arc.head, cost)) continue;
      g[arc.head] = cost;
      parents[arc.head] = tail;
      if (bug_ == "stale-order" && open_.contains(arc.head)) continue;
      open_[arc.head] = cost + estimate_.towards(target_)(arc.head);
    }
  }

  [[nodiscard]] Path path_to(Node node) const {
    Path path;
    for (; node != no_node; node = parents.at(node)) path.insert(path.begin(), node);
    return path;
  }

  void operator()(Query query, Answer& answer) {
    for (start(query); best() != no_node && best() != query.target;) expand(best());
    if (best() == no_node && bug_ == "crashes" && closed.size() > 3) {
      const Cost* volatile nowhere = nullptr;
      answer.cost = *nowhere;  // NOLINT(clang-analyzer-core.NullDereference)
    }
    if (best() == no_node) return;
    answer.path = path_to(query.target);
    answer.cost = path_cost(map_, answer.path);
  }

 private:
  [[nodiscard]] bool improves(Node node, Cost cost) const {
    if (closed.contains(node) && (bug_ == "never-reopens" || bug_ == "leaks-state")) return false;
    if (bug_ == "stale-order" && closed.contains(node)) return false;
    // Taking an equal cost for a better one goes round a cycle of free arcs for ever.
    return !g.contains(node) || cost < g.at(node) + (bug_ == "loops" ? 1 : 0);
  }

  AnyMap map_;
  std::string bug_;
  IndirectEstimate estimate_;
  std::map<Node, Cost> open_;
  Node target_ = no_node;
};

Algorithm astar_with(const std::string& bug, Applicability (*assess)(const Setup&)) {
  return {.name = bug,
          .summary = "A* with a planted bug, or without",
          .promise = "optimal",
          .options = {heuristic_option()},
          .assess = assess,
          .prepare = [bug](const Setup& setup) {
            return solver_of(PlainSearch(setup.map, bug, chosen_heuristic(setup).indirect()));
          }};
}

const Algorithms::Entry sound(astar_with("plain-astar", optimal_if_admissible));
const Algorithms::Entry stale(astar_with("stale-order", optimal_if_consistent));
const Algorithms::Entry closing(astar_with("never-reopens", optimal_if_admissible));
const Algorithms::Entry leaking(astar_with("leaks-state", optimal_if_consistent));
const Algorithms::Entry crashing(astar_with("crashes", optimal_if_admissible));
const Algorithms::Entry looping(astar_with("loops", optimal_if_admissible));

Applicability assess_carelessly(const Setup& setup) {
  if (node_count(setup.map) == 7) std::abort();
  return optimal_if_admissible(setup);
}

const Algorithms::Entry careless(astar_with("crashes-in-assess", assess_carelessly));

// It stops when one side settles a node that the other has settled, and goes through that.
void meet_at_first_contact(PlainSearch& forward, PlainSearch& backward, Query query,
                           Answer& answer) {
  forward.start(query);
  backward.start({.source = query.target, .target = query.source});
  for (PlainSearch *side = &forward, *other = &backward; side->best() != no_node;
       std::swap(side, other)) {
    const Node node = side->best();
    side->expand(node);
    if (!other->closed.contains(node) && node != (side == &forward ? query.target : query.source))
      continue;
    answer.path = forward.path_to(node);
    const Path rest = backward.path_to(node);
    answer.path.insert(answer.path.end(), rest.rbegin() + 1, rest.rend());
    answer.cost = forward.g[node] + backward.g[node];
    return;
  }
}

const Algorithms::Entry hasty({
    .name = "first-contact",
    .summary = "Bidirectional Dijkstra that stops too soon",
    .promise = "optimal",
    .assess = always_optimal,
    .prepare =
        [](const Setup& setup) {
          return solver_of(meet_at_first_contact, PlainSearch(setup.map),
                           PlainSearch(reversed(setup.map)));
        },
});

/// Yen's algorithm, keeping only the candidates that branch from the last two paths.
class ForgetfulYen final : public PathListSolver {
 public:
  explicit ForgetfulYen(const Setup& setup)
      : map_(setup.map), k_(static_cast<std::size_t>(setup.problem.integer("k"))) {}

  Counters solve(Query query, PathList& paths) override {
    found_.clear();
    candidates_.clear();
    for (add_spur({query.source}, query.target); paths.size() < k_ && !candidates_.empty();) {
      const auto [cost, path] = candidates_.extract(candidates_.begin()).key();
      paths.add(found_.emplace_back(path), cost);
      std::erase_if(candidates_,
                    [&](const auto& entry) { return entry.second + 2 <= found_.size(); });
      for (auto end = path.begin() + 1; end != path.end(); ++end)
        add_spur({path.begin(), end}, query.target);
    }
    return {};
  }

 private:
  void add_spur(Path root, Node target) {
    PlainSearch search(map_);
    search.allows = [&](Arc arc) {
      Path taken = root;
      taken.push_back(arc.head);
      const auto starts_so = [&](const Path& path) {
        return std::ranges::mismatch(taken, path).in1 == taken.end();
      };
      return std::ranges::count(root, arc.head) == 0 &&
             (arc.tail != root.back() || std::ranges::none_of(found_, starts_so));
    };
    Answer spur;
    search({.source = root.back(), .target = target}, spur);
    if (spur.path.empty()) return;
    root.insert(root.end(), spur.path.begin() + 1, spur.path.end());
    candidates_[{path_cost(map_, root), root}] = found_.size();
  }

  AnyMap map_;
  std::size_t k_;
  std::vector<Path> found_;
  /// With the number of paths that had been found when each was.
  std::map<std::pair<Cost, Path>, std::size_t> candidates_;
};

const Algorithms::Entry forgetful({
    .name = "forgetful-yen",
    .summary = "Yen's algorithm that drops old candidates",
    .problem = "k-paths",
    .promise = "the k cheapest simple paths",
    .assess = always_optimal,
    .prepare = [](const Setup& setup) { return std::make_unique<ForgetfulYen>(setup); },
});

}  // namespace
}  // namespace waymark
