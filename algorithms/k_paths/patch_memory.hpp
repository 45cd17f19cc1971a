#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "algorithms/maps/scratch_array.hpp"
#include "algorithms/search/indexed_path.hpp"

namespace waymark {

/// Remembers patches, so that paths with different prefixes can reuse a repair. A patch's blockers
/// are the nodes of its prefix that its search, or the search for a patch beneath it, ran into. The
/// patch is valid for any prefix that contains all of its blockers.
class PatchMemory {
 public:
  using Patch = std::uint32_t;

  explicit PatchMemory(std::size_t node_count) : last_from_(node_count) {}

  void clear() {
    last_from_.clear();
    blockers_.clear();
    ends_.assign(2, 0);
  }

  /// Records a new patch, and must be called for every patch in order. The patch was made on top of
  /// `beneath` to repair `start`, and gave that node the `distance`. `met` has the nodes of the
  /// prefix that its search ran into, and is overwritten.
  void add(Node start, Cost distance, Patch beneath, std::vector<Node>& met) {
    const std::span<const Node> inherited = blockers_of(beneath);
    met.insert(met.end(), inherited.begin(), inherited.end());
    std::ranges::sort(met);
    blockers_.insert(blockers_.end(), met.begin(), std::ranges::unique(met).begin());
    last_from_.insert(start, {.distance = distance, .patch = static_cast<Patch>(ends_.size() - 1)});
    ends_.push_back(blockers_.size());
  }

  /// Returns the latest patch for `start`, if it is valid for `prefix` and gives `start` a distance
  /// greater than `distance`.
  [[nodiscard]] std::optional<Patch> recall(Node start, Cost distance,
                                            const IndexedPath& prefix) const {
    if (!last_from_.contains(start) || last_from_[start].distance <= distance) return std::nullopt;
    const Patch patch = last_from_[start].patch;
    const auto is_blocked = [&](Node node) { return prefix.contains(node); };
    return std::ranges::all_of(blockers_of(patch), is_blocked) ? std::optional(patch)
                                                               : std::nullopt;
  }

 private:
  struct LatestPatch {
    Cost distance;
    Patch patch;
  };

  [[nodiscard]] std::span<const Node> blockers_of(Patch patch) const {
    return std::span(blockers_).subspan(ends_[patch], ends_[patch + 1] - ends_[patch]);
  }

  ScratchArray<LatestPatch> last_from_;
  std::vector<Node> blockers_;
  /// The blockers of patch n lie in `blockers_` from `ends_[n]` up to `ends_[n + 1]`.
  std::vector<std::size_t> ends_;
};

}  // namespace waymark
