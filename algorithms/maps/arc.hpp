#pragma once

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

/// A directed arc from `tail` to `head`.
struct Arc {
  Node tail;
  Node head;
  Cost weight;

  bool operator==(const Arc&) const = default;
};

/// An arc whose weight has changed. A closed arc weighs `infinite_cost`.
struct ArcChange {
  Node tail;
  Node head;
  Cost before;
  Cost after;

  bool operator==(const ArcChange&) const = default;
};

}  // namespace waymark
