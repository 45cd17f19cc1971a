#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "algorithms/core/algorithm.hpp"
#include "algorithms/maps/scratch_array.hpp"
#include "algorithms/search/path_list.hpp"

namespace waymark {

/// The alternative routes that have been found for a query, and the bounds on stretch and overlap
/// that a further route must meet.
class RouteSet {
 public:
  explicit RouteSet(const Setup& setup);

  /// Forgets the last query's routes, and takes a shortest path as the first.
  void start(const Path& shortest);

  [[nodiscard]] std::size_t size() const { return routes_.size(); }
  [[nodiscard]] bool is_full() const { return routes_.size() == k_; }
  [[nodiscard]] std::span<const Node> operator[](std::size_t index) const { return routes_[index]; }

  /// The most that a route may cost.
  [[nodiscard]] Cost limit() const { return limit_; }

  /// Whether the overlap bound allows a path that costs `cost` to share arcs of total weight
  /// `shared` with a route.
  [[nodiscard]] bool may_share(std::size_t route, Cost cost, Cost shared) const;

  /// Adds a path if it is simple, new, and within both bounds, and returns whether it did. All of
  /// the path's arcs must exist.
  bool try_add(const Path& path);

  /// Whether the path last given to `try_add` uses an arc. That path must have been simple.
  [[nodiscard]] bool tried_uses(Node tail, Node head) const {
    return tried_.contains(tail) && tried_[tail].head == head;
  }
  /// Returns the weight that the path last given to `try_add` shares with a route, as a fraction of
  /// the cheaper one's cost.
  [[nodiscard]] double tried_overlap_with(std::size_t route) const;

  /// Appends the routes to `paths`, cheapest first.
  void report(PathList& paths) const;

 private:
  struct Move {
    Node head;
    Cost weight;
  };

  [[nodiscard]] Cost tried_shares_with(std::size_t route) const;

  AnyMap map_;
  std::size_t k_;
  std::int64_t stretch_millionths_;
  std::int64_t overlap_millionths_;
  Cost limit_ = 0;
  PathList routes_;
  ScratchArray<Move> tried_;
  Cost tried_cost_ = 0;
};

}  // namespace waymark
