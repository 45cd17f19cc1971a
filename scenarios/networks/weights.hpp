#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "algorithms/maps/graph.hpp"

namespace waymark {

/// A weight as a file has it. A whole number is kept as such, because a double would round a large
/// one.
using Weight = std::variant<Cost, double>;

/// The weight of the arc `from` -> `to`, or nothing for "inf", which marks a closed arc.
std::optional<Weight> to_weight(std::string_view text, std::string_view from, std::string_view to);

/// Converts a weight to the unit of an existing map. Rejects one that this would round too much.
Cost in_unit(Weight weight, Cost unit);

/// The weight of the arc at some index, if that has decimals.
struct DecimalWeight {
  std::size_t arc;
  double weight;
};

/// Chooses a power of ten as the graph's unit, and gives all arcs their weights in it. The arcs
/// that `decimals` does not list must have their whole weights, and the others the weight 0.
void convert_to_fixed_point(GraphParts& parts, const std::vector<DecimalWeight>& decimals);

}  // namespace waymark
