#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/format.hpp"
#include "scenarios/formats/tables/table_reader.hpp"
#include "scenarios/formats/tables/usual_columns.hpp"

namespace waymark {
namespace {

// The first words of the headings of two places, as in origin_lat and destination_lat.
constexpr auto place_prefixes = std::to_array<Headings::NamePair>({{"origin", "destination"},
                                                                   {"from", "to"},
                                                                   {"source", "target"},
                                                                   {"start", "end"},
                                                                   {"o", "d"},
                                                                   {"pickup", "dropoff"}});

// The columns of a place's latitude and longitude.
std::optional<Headings::Columns> place_columns(const Headings& headings, std::string_view prefix) {
  const std::string stem(prefix);
  const auto latitude = headings.find({stem + "lat", stem + "latitude"});
  const auto longitude =
      headings.find({stem + "lon", stem + "lng", stem + "long", stem + "longitude"});
  return latitude && longitude ? std::optional(Headings::Columns{*latitude, *longitude})
                               : std::nullopt;
}

std::optional<std::array<Headings::Columns, 2>> columns_of_places(const Headings& headings) {
  for (const auto& [first, second] : place_prefixes) {
    const auto source = place_columns(headings, first);
    const auto target = place_columns(headings, second);
    if (source && target) return std::array{*source, *target};
  }
  return std::nullopt;
}

// A cost agrees within half its last digit, and the millionth by which weights may be rounded.
PublishedLength published_in(TableReader& table, std::size_t column) {
  if (const std::string word = folded(table.cell(column)); word == "inf" || word == "infinity") {
    return {
        .length = std::numeric_limits<double>::infinity(), .tolerance = 0, .means_no_path = true};
  }
  const double cost = table.real(column);
  if (cost < 0) table.location().fail("the cost is negative");
  const std::string_view text = table.number(column);
  const std::size_t exponent = std::min(text.find_first_of("eE"), text.size());
  const std::size_t point = std::min(text.find('.'), exponent - 1);
  const std::int64_t power =
      exponent < text.size() ? to_integer(text.substr(exponent + 1)).value_or(0) : 0;
  const double last_digit =
      to_real(fmt::format("1e{}", std::clamp<std::int64_t>(power, -300, 300) -
                                      static_cast<std::int64_t>(exponent - point - 1)))
          .value_or(0);
  return {.length = cost, .tolerance = (last_digit / 2) + (1e-6 * cost)};
}

void read_query_table(const std::filesystem::path& file, const Options& options,
                      const OnPair& on_pair) {
  TableReader table(
      file,
      [&](const Headings& row) { return has_end_columns(row, options) || columns_of_places(row); },
      "a query's two ends, such as origin and destination, origin_lat and origin_lon with those of "
      "the destination, or those that 'from_column' and 'to_column' give");
  const Headings& headings = table.headings();
  const auto places = Location{file}.blame([&] {
    return has_end_columns(headings, options) ? std::nullopt : columns_of_places(headings);
  });
  const Headings::Columns ids =
      Location{file}.blame([&] { return end_columns(headings, options); });
  const auto cost = Location{file}.blame([&] { return headings.find({"cost", "published_cost"}); });
  const auto end = [&](std::size_t which) -> NamedEnd {
    if (!places) return {.id = std::string(table.text(ids.at(which)))};
    return {.position =
                Position{table.real(places->at(which)[0]), table.real(places->at(which)[1])}};
  };
  if (!table.next()) Location{file}.fail("has no queries");
  do {
    NamedPair pair{.source = end(0), .target = end(1)};
    if (cost && !table.cell(*cost).empty()) pair.published = published_in(table, *cost);
    if (!table.location().blame([&] { return on_pair(pair); })) return;
  } while (table.next());
}

const QueryFormats::Entry query_table_entry({
    .name = "query-table",
    .summary = "A table with an origin and a destination in each row, and perhaps their cost",
    .endings = {".csv", ".tsv", ".txt"},
    .options = end_column_options(),
    .map_type = Graph::traits.name,
    .read =
        [](const std::filesystem::path& file, const Options& options) {
          return std::vector{QueryFilePart::of_pairs(
              [=](const OnPair& on_pair) { read_query_table(file, options, on_pair); })};
        },
});

}  // namespace
}  // namespace waymark
