#pragma once

namespace waymark {

/// A place in a plane whose two axes have the same scale.
struct Point {
  double x;
  double y;

  bool operator==(const Point&) const = default;
};

/// A place on the Earth, in degrees.
struct Position {
  double latitude;
  double longitude;
};

/// The metres in a degree of longitude and in one of latitude, on a map of the Earth. If the map
/// spans the 180th meridian, its longitudes go on past 180.
struct Projection {
  double per_longitude;
  double per_latitude;

  [[nodiscard]] Position position_of(Point point) const {
    const double east = point.x / per_longitude;
    return {.latitude = point.y / per_latitude, .longitude = east > 180 ? east - 360 : east};
  }
};

}  // namespace waymark
