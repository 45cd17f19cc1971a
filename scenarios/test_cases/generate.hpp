#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "scenarios/generators/map_generator.hpp"
#include "scenarios/queries/query_generator.hpp"

// Maps and queries by their generators' names, for programs that have no experiment file.

namespace waymark {

/// Options as a user would write them.
using Given = std::map<std::string, std::string>;

inline AnyMap generated_map(const std::string& name, const Given& given, std::uint64_t seed = 1,
                            const GridRules& rules = {}) {
  const MapGenerator& generator = MapGenerators::find(name);
  Random random(seed);
  return generator.generate(Options(generator.options, given), rules, random);
}

inline std::vector<Task> generated_tasks(const AnyMap& map, const std::string& name,
                                         const Given& given) {
  const QueryGenerator& generator = QueryGenerators::find(name);
  Random random(1);
  return generator.generate(map, Options(generator.options, given), random);
}

}  // namespace waymark
