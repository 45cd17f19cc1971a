#include "scenarios/formats/osm/car_profile.hpp"

#include <initializer_list>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "scenarios/formats/osm/speeds.hpp"

namespace waymark {
namespace {

struct RoadKind {
  std::string_view highway;
  double km_per_hour;
};

constexpr auto road_kinds = std::to_array<RoadKind>({{"motorway", 110},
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
                                                     {"living_street", 10}});
constexpr double ferry_km_per_hour = 5;

using TagValues = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view value, TagValues values) {
  return std::ranges::count(values, value) > 0;
}

// Whether a list such as "agricultural; forestry" has any of the values.
bool lists_any(std::string_view list, TagValues values) {
  while (!list.empty()) {
    const std::size_t end = std::min(list.find_first_of("; ,"), list.size());
    if (is_one_of(list.substr(0, end), values)) return true;
    list.remove_prefix(std::min(end + 1, list.size()));
  }
  return false;
}

// Returns the value of the first of `keys` that the object has. Callers list the most specific key
// first.
std::string_view first_given(const OsmObject& object, TagValues keys) {
  for (const std::string_view key : keys) {
    if (!object.tag(key).empty()) return object.tag(key);
  }
  return {};
}

// Whether the access tags let a car in, if they say so at all. The most specific key with a known
// value decides. `direction` is ":forward", ":backward" or empty.
std::optional<bool> car_access(const OsmObject& object, std::string_view direction = "") {
  for (const std::string_view mode : {"motorcar", "motor_vehicle", "vehicle", "access"}) {
    for (const std::string_view suffix : {direction, std::string_view()}) {
      const std::string_view values = object.tag(std::string(mode).append(suffix));
      if (lists_any(values,
                    {"yes", "designated", "official", "permissive", "destination", "customers"}))
        return true;
      if (lists_any(values, {"no", "private", "restricted", "permit", "agricultural", "forestry",
                             "delivery", "military", "emergency", "psv", "bus", "taxi", "hgv",
                             "foot", "bicycle"}))
        return false;
    }
  }
  return std::nullopt;
}

// A ferry that says nothing of cars takes them, unless it names walkers or cyclists.
bool is_car_ferry(const OsmObject& way) {
  return is_one_of(way.tag("route"), {"ferry", "shuttle_train"}) &&
         !is_one_of(way.tag("ferry"), {"no", "footway"}) &&
         (car_access(way) || first_given(way, {"foot", "bicycle"}).empty() ||
          way.tag("hgv") == "yes");
}

bool is_impassable(const OsmObject& way) {
  return way.tag("area") == "yes" || way.tag("impassable") == "yes" ||
         way.tag("status") == "impassable" || way.tag("smoothness") == "impassable" ||
         way.tag("service") == "emergency_access";
}

}  // namespace

std::optional<CarRoad> car_road_of(const OsmObject& way) {
  const std::string_view highway = way.tag("highway");
  const auto* kind = std::ranges::find(road_kinds, highway, &RoadKind::highway);
  const bool is_ferry = (highway.empty() || kind != road_kinds.end()) && is_car_ferry(way);
  if ((kind == road_kinds.end() && !is_ferry) || is_impassable(way)) return std::nullopt;

  std::string_view one_way =
      first_given(way, {"oneway:motorcar", "oneway:motor_vehicle", "oneway:vehicle", "oneway"});
  // A reversible road changes direction with the time of day, so it is left out.
  if (one_way == "reversible") return std::nullopt;
  if (one_way.empty() &&
      (highway == "motorway" || is_one_of(way.tag("junction"), {"roundabout", "circular"})))
    one_way = "yes";

  const double usual = speed_limit_in(way.tag("maxspeed"))
                           .value_or(is_ferry ? ferry_km_per_hour : kind->km_per_hour);
  const CarRoad road{.is_open = {!is_one_of(one_way, {"-1", "reverse"}) &&
                                     car_access(way, ":forward").value_or(true),
                                 !is_one_of(one_way, {"yes", "true", "True", "1"}) &&
                                     car_access(way, ":backward").value_or(true)},
                     .km_per_hour = {speed_limit_in(way.tag("maxspeed:forward")).value_or(usual),
                                     speed_limit_in(way.tag("maxspeed:backward")).value_or(usual)},
                     .seconds = is_ferry ? seconds_in(way.tag("duration")) : 0};
  return road.is_open[0] || road.is_open[1] ? std::optional(road) : std::nullopt;
}

bool is_barrier(const OsmObject& node) {
  if (const std::optional<bool> access = car_access(node)) return !*access;
  const std::string_view barrier = node.tag("barrier");
  if (barrier.empty() || node.tag("bollard") == "rising") return false;
  if (barrier == "kerb") return node.tag("kerb") == "raised";
  return node.tag("locked") == "yes" ||
         !is_one_of(barrier, {"no", "entrance", "arch", "gate", "lift_gate", "swing_gate",
                              "sliding_gate", "bump_gate", "sally_port", "cattle_grid",
                              "toll_booth", "border_control", "height_restrictor"});
}

std::optional<RestrictionKind> restriction_kind_of(const OsmObject& relation) {
  if (!is_one_of(relation.tag("type"),
                 {"restriction", "restriction:motorcar", "restriction:motor_vehicle"}) ||
      lists_any(relation.tag("except"), {"motorcar", "motor_vehicle", "vehicle"}))
    return std::nullopt;
  const std::string_view value = first_given(
      relation,
      {"restriction:motorcar", "restriction:motor_vehicle", "restriction:vehicle", "restriction"});
  if (value.starts_with("only_")) return RestrictionKind::only;
  if (value.starts_with("no_") && !value.ends_with("_on_red")) return RestrictionKind::no;
  return std::nullopt;
}

}  // namespace waymark
