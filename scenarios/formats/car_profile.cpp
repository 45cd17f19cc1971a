#include "scenarios/formats/car_profile.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

using Tag = std::function<std::string_view(const char*)>;

struct RoadKind {
  std::string_view highway;
  double km_per_hour;
};

constexpr std::array<RoadKind, 15> road_kinds{{{"motorway", 110},
                                               {"motorway_link", 60},
                                               {"trunk", 90},
                                               {"trunk_link", 50},
                                               {"primary", 70},
                                               {"primary_link", 50},
                                               {"secondary", 60},
                                               {"secondary_link", 40},
                                               {"tertiary", 50},
                                               {"tertiary_link", 30},
                                               {"unclassified", 40},
                                               {"residential", 30},
                                               {"road", 30},
                                               {"service", 15},
                                               {"living_street", 10}}};

bool is_one_of(std::string_view value, std::initializer_list<std::string_view> values) {
  return std::ranges::count(values, value) > 0;
}

// Returns the value of the first of `keys` that the way has. Callers list the most specific key
// first.
std::string_view first_given(const Tag& tag, std::initializer_list<const char*> keys) {
  for (const char* key : keys) {
    if (!tag(key).empty()) return tag(key);
  }
  return {};
}

std::optional<double> speed_limit(std::string_view text) {
  const bool is_in_miles = text.ends_with("mph");
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
  const double speed = to_real(number).value_or(0) * (is_in_miles ? 1.609344 : 1);
  return speed >= 1 && speed <= 1000 ? std::optional(speed) : std::nullopt;
}

}  // namespace

std::optional<CarRoad> car_road_of(const Tag& tag) {
  const auto* kind = std::ranges::find(road_kinds, tag("highway"), &RoadKind::highway);
  if (kind == road_kinds.end() || tag("area") == "yes" ||
      is_one_of(first_given(tag, {"motorcar", "motor_vehicle", "vehicle", "access"}),
                {"no", "private", "agricultural", "forestry", "emergency", "psv", "bus"})) {
    return std::nullopt;
  }
  std::string_view one_way =
      first_given(tag, {"oneway:motorcar", "oneway:motor_vehicle", "oneway"});
  // A reversible road changes direction with the time of day, so it is left out.
  if (one_way == "reversible") return std::nullopt;
  if (one_way.empty() &&
      (kind->highway == "motorway" || is_one_of(tag("junction"), {"roundabout", "circular"}))) {
    one_way = "yes";
  }
  return CarRoad{.is_open_forward = !is_one_of(one_way, {"-1", "reverse"}),
                 .is_open_backward = !is_one_of(one_way, {"yes", "true", "1"}),
                 .km_per_hour = speed_limit(tag("maxspeed")).value_or(kind->km_per_hour)};
}

}  // namespace waymark
