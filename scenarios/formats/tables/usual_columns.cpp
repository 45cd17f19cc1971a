#include "scenarios/formats/tables/usual_columns.hpp"

#include <charconv>

#include <algorithm>
#include <cmath>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

using NamePair = Headings::NamePair;

constexpr auto end_names = std::to_array<NamePair>({{"from", "to"},
                                                    {"source", "target"},
                                                    {"u", "v"},
                                                    {"from_node_id", "to_node_id"},
                                                    {"from_node", "to_node"},
                                                    {"from_id", "to_id"},
                                                    {"source_id", "target_id"},
                                                    {"origin", "destination"},
                                                    {"origin_id", "destination_id"},
                                                    {"o_node_id", "d_node_id"},
                                                    {"source", "destination"},
                                                    {"src", "dst"},
                                                    {"tail", "head"},
                                                    {"start", "end"},
                                                    {"start", "goal"},
                                                    {"start_node", "end_node"},
                                                    {"init_node", "term_node"},
                                                    {"a_node", "b_node"},
                                                    {"node1", "node2"}});

constexpr auto lonlat_names = std::to_array<NamePair>(
    {{"lon", "lat"}, {"lng", "lat"}, {"long", "lat"}, {"longitude", "latitude"}});
constexpr auto plane_names =
    std::to_array<NamePair>({{"x", "y"}, {"x_coord", "y_coord"}, {"easting", "northing"}});

constexpr auto weight_words =
    std::to_array<std::string_view>({"weight", "cost", "length", "dist", "time", "duration",
                                     "minutes", "seconds", "metres", "meters", "miles"});
constexpr auto unit_words =
    std::to_array<std::string_view>({"m", "km", "mi", "ft", "ms", "s", "min", "h"});
// A column with one of these words describes an arc, but is never meant as its weight.
constexpr auto other_quantities =
    std::to_array<std::string_view>({"speed", "capacity", "flow", "volume", "lanes", "width",
                                     "height", "elevation", "max", "district", "reverse"});
constexpr auto row_number_keys = std::to_array<std::string_view>(
    {"", "unnamed0", "index", "key", "fid", "gid", "objectid", "osmid", "linkid", "edgeid"});

std::string last_word_of(std::string_view heading) {
  return folded(heading.substr(heading.find_last_of("_ ") + 1));
}

bool has_any_of(const std::string& key, std::span<const std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return key.find(word) != std::string::npos; });
}

bool is_another_quantity(const std::string& key) {
  return has_any_of(key, other_quantities) && key.find("flowtime") == std::string::npos;
}

bool sounds_like_a_weight(const Headings& headings, std::size_t column) {
  const std::string& key = headings.key(column);
  const std::string last_word = last_word_of(headings.written(column));
  // The ending "_h" is more often that of a rate, as in km_h, than that of hours.
  const bool has_unit = last_word != "h" && std::ranges::count(unit_words, last_word) > 0;
  return (has_unit || key == "len" || has_any_of(key, weight_words)) && !is_another_quantity(key);
}

}  // namespace

std::vector<Option> end_column_options() {
  return {
      column_option("from_column", "the heading of the first node's id, if it is not a usual one"),
      column_option("to_column", "that of the second node's id")};
}

bool has_end_columns(const Headings& headings, const Options& options) {
  if (options.has("from_column") != options.has("to_column"))
    reject("'from_column' and 'to_column' go together");
  if (!options.has("from_column")) return !headings.find_pairs(end_names).empty();
  // A number names a column of a table without headings, and is not looked for among the rows.
  return !to_integer(options.choice("from_column")) &&
         headings.has(options.choice("from_column")) && headings.has(options.choice("to_column"));
}

Headings::Columns end_columns(const Headings& headings, const Options& options) {
  if (options.has("from_column"))
    return {headings.named_by(options, "from_column"), headings.named_by(options, "to_column")};
  const std::vector<Headings::Columns> found = headings.find_pairs(end_names);
  if (found.size() > 1) {
    reject("the ends could be {} or {}; choose with 'from_column' and 'to_column'",
           headings.listed({found[0][0], found[0][1]}),
           headings.listed({found[1][0], found[1][1]}));
  }
  return found.empty() ? Headings::Columns{0, 1} : found[0];
}

std::optional<std::size_t> weight_column(const Headings& headings, const Options& options,
                                         const std::vector<std::size_t>& others) {
  if (options.has("weight")) {
    if (folded(options.choice("weight")) == "none" && !headings.has("none")) return std::nullopt;
    return headings.named_by(options, "weight");
  }
  if (const std::optional<std::size_t> column = headings.find({"weight"})) return column;
  std::vector<std::size_t> possible;
  std::vector<std::size_t> likely;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (std::ranges::count(others, column) > 0 ||
        std::ranges::count(row_number_keys, headings.key(column)) > 0 ||
        last_word_of(headings.written(column)) == "id")
      continue;
    possible.push_back(column);
    if (sounds_like_a_weight(headings, column)) likely.push_back(column);
  }
  const std::vector<std::size_t>& candidates = likely.empty() ? possible : likely;
  if (candidates.size() > 1 ||
      (candidates.size() == 1 && is_another_quantity(headings.key(candidates[0])))) {
    reject(
        "the weight could be any of {}; name one with 'weight', or count the arcs with 'weight: "
        "none'",
        headings.listed(candidates));
  }
  return candidates.empty() ? std::nullopt : std::optional(candidates[0]);
}

std::string unit_of_column(const Headings& headings, std::size_t column) {
  constexpr std::size_t longest_unit = 12;
  const std::string& written = headings.written(column);
  if (is_another_quantity(headings.key(column))) return "";
  if (const std::size_t open = written.find_last_of("(["); open != std::string::npos) {
    const std::string unit = written.substr(open + 1, written.find_first_of(")]", open) - open - 1);
    const bool is_word = std::ranges::all_of(
        folded(unit), [](char letter) { return letter >= 'a' && letter <= 'z'; });
    return is_word && unit.size() <= longest_unit ? folded(unit) : "";
  }
  if (std::ranges::count(unit_words, last_word_of(written)) > 0) return last_word_of(written);
  if (headings.has("osmid") && headings.key(column) == "length") return "m";
  return headings.has("osmid") && headings.key(column) == "traveltime" ? "s" : "";
}

std::optional<CoordinateColumns> coordinate_columns(const Headings& headings) {
  for (const bool are_lonlat : {true, false}) {
    const auto found =
        are_lonlat ? headings.find_pairs(lonlat_names) : headings.find_pairs(plane_names);
    if (!found.empty()) return CoordinateColumns{found[0][0], found[0][1], are_lonlat};
  }
  return std::nullopt;
}

std::vector<Point> points_of_line(std::string_view text) {
  std::vector<Point> points;
  if (folded(text.substr(0, 10)) != "linestring" && folded(text.substr(0, 15)) != "multilinestring")
    return points;
  // A point may have a height as its third number, which is passed over.
  for (std::size_t mark = text.find('('); mark != std::string_view::npos; mark = text.find(',')) {
    text.remove_prefix(mark + 1);
    Point& point = points.emplace_back();
    for (double* coordinate : {&point.x, &point.y}) {
      text.remove_prefix(std::min(text.find_first_not_of(" ("), text.size()));
      const auto [end, error] = std::from_chars(text.begin(), text.end(), *coordinate);
      if (error != std::errc{} || !(std::abs(*coordinate) <= 1e18)) return {};
      text = {end, text.end()};
    }
  }
  return points;
}

}  // namespace waymark
