#pragma once

#include <ostream>

#include "harness/pictures/picture.hpp"

namespace waymark {

/// Whether routes on the map have longitudes and latitudes, as GeoJSON needs.
bool is_on_earth(const AnyMap& map);

/// Writes each route of each panel as a feature (RFC 7946), along the bends of its roads.
void write_geojson(std::ostream& out, const Picture& picture);

}  // namespace waymark
