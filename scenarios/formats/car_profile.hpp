#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace waymark {

/// How a car may use a way of OpenStreetMap's.
struct CarRoad {
  bool is_open_forward;
  bool is_open_backward;
  double km_per_hour;
};

/// Returns how a car may use a way, or nothing if it may not. `tag(key)` gives the way's value for
/// a key, which is empty if the way lacks that key.
std::optional<CarRoad> car_road_of(const std::function<std::string_view(const char*)>& tag);

}  // namespace waymark
