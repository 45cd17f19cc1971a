#include "scenarios/formats/osm/speeds.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

constexpr double km_per_mile = 1.609344;
constexpr double km_per_nautical_mile = 1.852;
constexpr std::string_view digits_and_point = "0123456789.";

struct ImplicitLimit {
  /// A country's code and a kind of road, or the kind alone for all other countries.
  std::string_view name;
  double km_per_hour;
};

constexpr auto implicit_limits = std::to_array<ImplicitLimit>({{"walk", 5},
                                                               {"living-street", 10},
                                                               {"bicycle-road", 30},
                                                               {"urban", 50},
                                                               {"rural", 90},
                                                               {"trunk", 100},
                                                               {"motorroad", 100},
                                                               {"expressway", 110},
                                                               {"motorway", 130},
                                                               {"at:rural", 100},
                                                               {"de:rural", 100},
                                                               {"ch:rural", 80},
                                                               {"dk:rural", 80},
                                                               {"fi:rural", 80},
                                                               {"fr:rural", 80},
                                                               {"nl:rural", 80},
                                                               {"no:rural", 80},
                                                               {"se:rural", 70},
                                                               {"be-vlg:rural", 70},
                                                               {"be-bru:rural", 70},
                                                               {"be-bru:urban", 30},
                                                               {"by:urban", 60},
                                                               {"ru:urban", 60},
                                                               {"za:urban", 60},
                                                               {"be:motorway", 120},
                                                               {"ch:motorway", 120},
                                                               {"es:motorway", 120},
                                                               {"fi:motorway", 120},
                                                               {"pt:motorway", 120},
                                                               {"by:motorway", 110},
                                                               {"no:motorway", 110},
                                                               {"ru:motorway", 110},
                                                               {"se:motorway", 110},
                                                               {"bg:motorway", 140},
                                                               {"pl:motorway", 140},
                                                               {"ru:living-street", 20},
                                                               {"nsl-restricted", 30 * km_per_mile},
                                                               {"nsl-single", 60 * km_per_mile},
                                                               {"nsl-dual", 70 * km_per_mile},
                                                               {"gb:motorway", 70 * km_per_mile},
                                                               {"uk:motorway", 70 * km_per_mile}});

std::optional<double> implicit_limit(std::string_view name) {
  const std::string_view kind = name.substr(name.find(':') + 1);
  // A zone has its limit in its name, as in DE:zone30, DE:zone:30 or DE:30.
  if (const std::size_t digit = kind.find_first_of(digits_and_point);
      digit != std::string_view::npos) {
    const bool is_in_miles = name.starts_with("gb:") || name.starts_with("uk:");
    return to_real(kind.substr(digit)).value_or(0) * (is_in_miles ? km_per_mile : 1);
  }
  for (const std::string_view wanted : {name, kind}) {
    const auto* found = std::ranges::find(implicit_limits, wanted, &ImplicitLimit::name);
    if (found != implicit_limits.end()) return found->km_per_hour;
  }
  return std::nullopt;
}

std::optional<double> explicit_limit(std::string_view text) {
  const std::size_t end = std::min(text.find_first_not_of(digits_and_point), text.size());
  const std::string_view unit = text.substr(end);
  double factor = 1;
  if (unit.starts_with("mph") || unit.starts_with("mp/h")) factor = km_per_mile;
  if (unit.starts_with("kn")) factor = km_per_nautical_mile;
  return to_real(text.substr(0, end)).value_or(0) * factor;
}

}  // namespace

std::optional<double> speed_limit_in(std::string_view value) {
  // Of a list, such as one limit for each lane, the first counts.
  std::string text = folded(value.substr(0, value.find_first_of(";|")));
  std::erase(text, ' ');
  std::ranges::replace(text, ',', '.');
  const double speed =
      (text.find_first_of(digits_and_point) == 0 ? explicit_limit(text) : implicit_limit(text))
          .value_or(0);
  return speed >= 1 ? std::optional(std::min(speed, greatest_speed)) : std::nullopt;
}

double seconds_in(std::string_view duration) {
  const bool is_iso = duration.starts_with('P');
  // Without colons the number is minutes, and with them it starts with the hours.
  double clock_unit = duration.find(':') == std::string_view::npos ? 60 : 3600;
  double seconds = 0;
  for (std::size_t start = is_iso ? duration.find_first_not_of("PT") : 0; start < duration.size();
       clock_unit /= 60) {
    const std::size_t end =
        std::min(duration.find_first_not_of(digits_and_point, start), duration.size());
    const std::optional<double> number = to_real(duration.substr(start, end - start));
    const std::size_t mark = std::string_view(is_iso ? "DHMS" : ":").find(duration.substr(end, 1));
    if (!number || mark == std::string_view::npos) return 0;
    seconds += *number * (is_iso ? std::array{86'400, 3600, 60, 1}.at(mark) : clock_unit);
    start = duration.find_first_not_of('T', end + 1);
  }
  return seconds;
}

}  // namespace waymark
