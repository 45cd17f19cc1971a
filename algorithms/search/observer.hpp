#pragma once

#include <cstdint>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"
#include "algorithms/search/priority.hpp"

namespace waymark {

/// Whether a tree grows from the source along the arcs, or from the target against them.
enum class Direction : std::uint8_t { forward, backward };

/// Receives each step of a search, for example to draw it.
class Observer {
 public:
  virtual ~Observer() = default;

  /// `node` has entered the queue, or has been given a lower g. A root's parent is `no_node`.
  virtual void generated(Direction direction, Node node, Node parent, Cost g,
                         Priority priority) = 0;
  virtual void expanded(Direction direction, Node node, Cost g) = 0;
};

/// The watcher of a tree that has no observer. Its calls compile to nothing.
struct Unobserved {
  void generated(Node /*node*/, Node /*parent*/, Cost /*g*/, Priority /*priority*/) const {}
  void expanded(Node /*node*/, Cost /*g*/) const {}
};

/// The watcher that passes a tree's steps on to an `Observer`.
struct Observed {
  Observer* observer;
  Direction direction;

  void generated(Node node, Node parent, Cost g, Priority priority) const {
    observer->generated(direction, node, parent, g, priority);
  }
  void expanded(Node node, Cost g) const { observer->expanded(direction, node, g); }
};

/// Calls `use(make_watcher)`, where `make_watcher(direction)` returns the watcher for a tree:
/// `Observed`, or `Unobserved` if `observer` is null.
template <class Use>
auto with_watchers(Observer* observer, Use use) {
  if (observer == nullptr) return use([](Direction) { return Unobserved{}; });
  return use([observer](Direction direction) { return Observed{observer, direction}; });
}

}  // namespace waymark
