#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "algorithms/core/algorithm.hpp"

namespace waymark {

enum class Status : std::uint8_t {
  solved,
  unreachable,
  failed,
  wrong,
  timeout,
  out_of_memory,
  crashed,
  step_limit,
  invalid_query
};

/// The word for each `Status` in the result files, in the same order.
inline constexpr std::array<std::string_view, 9> status_names{
    "solved",        "unreachable", "failed",     "wrong",        "timeout",
    "out-of-memory", "crashed",     "step-limit", "invalid-query"};

inline std::string_view name_of(Status status) {
  return status_names[static_cast<std::size_t>(status)];
}

/// Whether the query got a right answer.
inline bool is_answered(Status status) {
  return status == Status::solved || status == Status::unreachable;
}

inline bool is_fault(Status status) { return status == Status::wrong || status == Status::crashed; }

inline bool is_over_a_limit(Status status) {
  return status == Status::timeout || status == Status::out_of_memory;
}

struct Verdict {
  Status status = Status::solved;
  /// The reason for the status, where it needs one.
  std::string note{};

  bool operator==(const Verdict&) const = default;
  friend auto fields(Verdict& self) { return std::tie(self.status, self.note); }
};

/// Checks a reported path and its cost against the map, the optimal cost and the guarantee.
Verdict validate_path(const AnyMap& map, Query query, Cost optimal_cost, Guarantee guarantee,
                      std::span<const Node> path, Cost cost);

}  // namespace waymark
