#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace waymark {

/// A node's position in a map's arrays. Users see its `NodeId`, which sorts the same way.
enum class Node : std::uint32_t {};

/// What files and results call a node: its number in a graph file, or y * width + x on a grid. If
/// a file calls its nodes by text, the id is that text's place in sorted order, from 1.
using NodeId = std::int64_t;

/// A sequence of nodes from a source to a target.
using Path = std::vector<Node>;

inline constexpr Node no_node{0xFFFF'FFFF};

/// The most nodes, or cells, that a map may have.
inline constexpr std::int64_t max_nodes = 200'000'000;

constexpr std::size_t index_of(Node node) { return static_cast<std::size_t>(node); }

constexpr Node node_at(std::size_t index) { return static_cast<Node>(index); }

}  // namespace waymark
