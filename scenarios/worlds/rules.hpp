#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/node.hpp"

namespace waymark {

struct ScriptedChange {
  enum class Kind : std::uint8_t { close, open, set };

  std::int64_t step;
  Kind kind;
  /// The two ends of an arc. On a grid, both are the cell that changes.
  Node tail;
  Node head;
  /// The arc's new weight or the cell's new factor, if the kind is `set`.
  Cost weight = 0;
};

/// How a world differs from what its agent believes. docs/catalogue.md explains each number.
struct WorldRules {
  /// Whether the agent starts out believing that no cell is blocked.
  bool is_unknown = false;
  /// Without a sensor radius, the agent sees every change at once.
  std::optional<std::int64_t> sensor_radius{};

  std::int64_t blockages = 0;
  std::int64_t ahead = 1;
  std::int64_t blockage_radius = 0;
  double closures = 0;
  double congestion = 0;
  Cost factor = 2;
  std::int64_t duration = 1;
  std::int64_t obstacles = 0;
  /// The scripted changes, in the order of their steps.
  std::vector<ScriptedChange> script{};

  [[nodiscard]] std::int64_t last_scripted_step() const {
    return script.empty() ? 0 : script.back().step;
  }
};

}  // namespace waymark
