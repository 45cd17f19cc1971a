#include "algorithms/ch/unpacker.hpp"

namespace waymark {

Unpacker::Unpacker(const Hierarchy& hierarchy)
    : hierarchy_(hierarchy),
      last_places_(hierarchy.weights.least == 0 ? hierarchy.nodes.size() : 0) {}

void Unpacker::write_path(Node source, Path& path) {
  split_long_walks();
  path.push_back(source);
  for (const Walk walk : walks_) {
    const auto nodes = hierarchy_.walk_nodes.subspan(walk.place, walk.length);
    path.insert(path.end(), nodes.begin(), nodes.end());
  }
  if (last_places_.size() != 0) cut_loops(path);
}

// Replaces long walks by their halves until all are short. It works level by level and not depth
// first, so that the cache misses of one level overlap.
void Unpacker::split_long_walks() {
  do {
    split_.clear();
    for (const Walk walk : walks_) {
      if (walk.length == 0) {
        split_.push_back(hierarchy_.walk_halves[walk.place]);
        split_.push_back(hierarchy_.walk_halves[walk.place + 1]);
      } else {
        split_.push_back(walk);
        __builtin_prefetch(&hierarchy_.walk_nodes[walk.place]);
      }
    }
    walks_.swap(split_);
  } while (walks_.size() != split_.size());
}

// Removes the path's cycles. A cycle on a shortest walk has zero weight, so the cost stays the
// same.
void Unpacker::cut_loops(Path& path) {
  for (std::uint32_t place = 0; place < path.size(); ++place) last_places_[path[place]] = place;
  std::size_t kept = 0;
  for (std::size_t place = 0; place < path.size(); ++place) {
    place = last_places_[path[place]];
    path[kept++] = path[place];
  }
  path.resize(kept);
}

}  // namespace waymark
