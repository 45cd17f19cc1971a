#pragma once

#include <filesystem>
#include <ostream>
#include <span>

#include "algorithms/maps/graph.hpp"
#include "scenarios/networks/coordinates.hpp"
#include "scenarios/networks/named_pairs.hpp"
#include "scenarios/queries/task.hpp"

// The formats of the 9th DIMACS Implementation Challenge: `.gr`, `.co` and `.p2p`.

namespace waymark {

/// Reads a `.gr` file, and the `.co` file `coordinates` unless that path is empty.
Graph read_graph(const std::filesystem::path& file, const std::filesystem::path& coordinates = {},
                 CoordinateSystem system = CoordinateSystem::degrees_or_millionths);

void read_pairs(const std::filesystem::path& file, const OnPair& on_pair);

void write_graph(std::ostream& out, const Graph& graph);
void write_coordinates(std::ostream& out, const Graph& graph);
void write_pairs(std::ostream& out, const Graph& graph, std::span<const Task> tasks);

}  // namespace waymark
