#pragma once

// The headings under which tables and GraphML files usually have the parts of a network.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/maps/point.hpp"
#include "scenarios/formats/tables/headings.hpp"

namespace waymark {

/// The options `from_column` and `to_column`.
std::vector<Option> end_column_options();

/// Whether a row has the headings that those options give, or else any usual pair of them.
bool has_end_columns(const Headings& headings, const Options& options);

/// The columns of the ids of an arc's or a query's two ends.
Headings::Columns end_columns(const Headings& headings, const Options& options);

/// The column that the option `weight` names, or else the only one that can be meant. Nothing means
/// that every arc weighs 1. `others` are the columns that have another use.
std::optional<std::size_t> weight_column(const Headings& headings, const Options& options,
                                         const std::vector<std::size_t>& others);

/// The unit that a heading gives, as in "Length (km)" or "time_min", or that OSMnx uses for it.
std::string unit_of_column(const Headings& headings, std::size_t column);

struct CoordinateColumns {
  std::size_t x;
  std::size_t y;
  /// Whether the headings say that these are a longitude and a latitude.
  bool are_lonlat;
};

std::optional<CoordinateColumns> coordinate_columns(const Headings& headings);

/// The points of a line in well-known text, such as "LINESTRING (1 2, 3 4)". The parts of a
/// MULTILINESTRING are joined, and any other text has none.
std::vector<Point> points_of_line(std::string_view text);

}  // namespace waymark
