#pragma once

#include <filesystem>
#include <ostream>

#include "algorithms/maps/grid.hpp"

// The MovingAI format `.map`.

namespace waymark {

Grid read_map(const std::filesystem::path& file, const GridRules& rules = {});
void write_map(std::ostream& out, const Grid& grid);

}  // namespace waymark
