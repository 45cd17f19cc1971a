#pragma once

#include <optional>
#include <string_view>

namespace waymark {

/// No road is driven faster than this, in km/h, whatever it is tagged with.
inline constexpr double greatest_speed = 160;

/// The speed in km/h that a value of `maxspeed` stands for, if it gives one.
std::optional<double> speed_limit_in(std::string_view value);

/// The seconds of a `duration`, as in "45", "1:30", "01:30:00" or "PT1H30M", or 0 if it is none.
double seconds_in(std::string_view duration);

}  // namespace waymark
