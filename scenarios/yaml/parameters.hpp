#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace waymark {

/// A value from the experiment file, under the name of its column, such as `map.nodes`.
struct Parameter {
  enum class Origin : std::uint8_t { by_default, given, swept };

  std::string name;
  std::string value;
  Origin origin = Origin::given;
  bool is_path = false;

  bool operator==(const Parameter&) const = default;
};

using Parameters = std::vector<Parameter>;

/// The parameters that came from `origin` or from a later one in `Parameter::Origin`.
Parameters at_least(Parameter::Origin origin, const Parameters& parameters);

/// A label such as "astar(weight=2, ties=fifo)". Without parameters, it is just the stem.
std::string labelled(const std::string& stem, const Parameters& parameters);

}  // namespace waymark
