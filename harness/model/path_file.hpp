#pragma once

// The file that `write_nodes: yes` asks for, in any kind of problem.

#include <span>
#include <string>
#include <vector>

#include "harness/model/result_columns.hpp"

namespace waymark {

inline constexpr const char* path_file = "paths.csv";

/// The ids along a path, separated by spaces. An id that has a space or a quote stands in quotes.
std::string nodes_text(const AnyMap& map, std::span<const Node> path);

/// Whether the harness writes `paths.csv` for the experiment, beside any detail file.
bool has_path_file(const Experiment& experiment);

CsvTable<QueryRow> path_file_table(const Experiment& experiment);

/// The cells of each path's row, which go into `QueryRow::detail`.
std::vector<std::string> path_file_cells(const AnyMap& map, const PathList& paths);

}  // namespace waymark
