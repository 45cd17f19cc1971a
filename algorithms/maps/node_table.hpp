#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace waymark {

/// A value for each node, as a user gives them: before it is known which map they are for.
struct NodeTable {
  struct Row {
    /// The node's id, or a cell's x if there is a `y`.
    std::int64_t id_or_x;
    std::optional<std::int64_t> y;
    /// In the map's unit, from 0 to infinity. The type holds any cost exactly.
    long double value;
  };

  std::vector<Row> rows;
};

}  // namespace waymark
