#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace waymark {

/// A value for each node, as read from a user's file, before it is matched to a map.
struct NodeTable {
  struct Row {
    /// The node's id, or a cell's x if there is a `y`.
    std::int64_t id_or_x;
    std::optional<std::int64_t> y;
    /// The value in the map's unit, from 0 to infinity. A `long double` holds any cost exactly.
    long double value;
    /// The node's id as it is written, unless the row is a cell's.
    std::string name{};
  };

  std::vector<Row> rows;
};

}  // namespace waymark
