#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>
#include <utility>

#include "algorithms/heuristics/estimates.hpp"
#include "algorithms/replanning/positive_map.hpp"

namespace waymark {

/// The node that a search heads for, and the heuristic towards it. When that node moves, k_m grows
/// by the estimated distance of the move. Adding k_m to all later keys keeps the earlier keys lower
/// bounds, so the open list need not be reordered. D* Lite calls k_m the key modifier, and Focussed
/// D* calls it the bias d.
template <class Estimate>
class Focus {
 public:
  template <class Map>
  Focus(Estimate estimate, const PositiveMap<Map>& map)
      : estimate_(std::move(estimate)),
        scale_(map.scale()),
        cap_(map.original().weights().path_bound) {}
  Focus(const Focus&) = delete;
  Focus& operator=(const Focus&) = delete;
  ~Focus() = default;

  [[nodiscard]] Node node() const { return node_; }

  /// Returns h(node) + k_m.
  [[nodiscard]] Cost operator()(Node node) const { return h(node) + k_m_; }
  [[nodiscard]] Cost k_m() const { return k_m_; }

  void start_at(Node node) {
    aim_at(node);
    k_m_ = 0;
  }

  /// Moves the focus. Returns false if k_m has grown so large that keys could overflow; the search
  /// must then start again.
  [[nodiscard]] bool move_to(Node node) {
    if (node == node_) return true;
    k_m_ += h(node) + rounding_slack();
    aim_at(node);
    return k_m_ <= max_path_cost;
  }

 private:
  using Towards = decltype(std::declval<const Estimate&>().towards(Node{}));
  static constexpr bool is_exact =
      std::is_same_v<Estimate, MoveDistance> || std::is_same_v<Estimate, NoEstimate>;

  void aim_at(Node node) {
    node_ = node;
    towards_.emplace(estimate_.towards(node));
  }

  // A capped heuristic is still consistent, and cannot overflow when it is scaled.
  [[nodiscard]] Cost h(Node node) const {
    // NOLINTNEXTLINE(bugprone-unchecked-optional-access): an episode starts by setting it.
    const Cost estimate = (*towards_)(node);
    return is_exact ? estimate : std::min(estimate, cap_) * scale_;
  }

  // The most by which rounded distances can violate the triangle inequality.
  [[nodiscard]] Cost rounding_slack() const { return is_exact ? 0 : (1 + (cap_ >> 48)) * scale_; }

  Estimate estimate_;
  Cost scale_;
  Cost cap_;
  Node node_ = no_node;
  Cost k_m_ = 0;
  std::optional<Towards> towards_;
};

}  // namespace waymark
