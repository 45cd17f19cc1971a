#include "scenarios/formats/tables/directions.hpp"

#include <algorithm>
#include <string>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

// Spreadsheets translate TRUE and FALSE, so the words of some other languages are here too.
constexpr auto words_for_yes = std::to_array<std::string_view>(
    {"1", "1.0", "1,0", "true", "yes", "t", "y", "wahr", "vrai", "verdadero", "vero", "waar"});
constexpr auto words_for_no = std::to_array<std::string_view>(
    {"0", "0.0", "0,0", "false", "no", "f", "n", "falsch", "faux", "falso", "onwaar"});

}  // namespace

Option directed_option() {
  return {.name = "directed",
          .domain = Choices{"auto", "yes", "no"},
          .default_value = "auto",
          .help = "whether each edge is one-way; auto is as the file says, and otherwise yes"};
}

std::optional<Directions> given_directions(const Options& options) {
  if (options.choice("directed") == "auto") return std::nullopt;
  return options.choice("directed") == "yes" ? Directions::forward : Directions::both;
}

std::optional<DirectionColumn> DirectionColumn::of(const Headings& headings) {
  if (const auto column = headings.find({"directed"}))
    return DirectionColumn(*column, Meaning::is_directed);
  // OSMnx has a row for each direction of a street, so its `oneway` only describes the street.
  const bool is_from_osmnx = headings.has("u") && (headings.has("key") || headings.has("reversed"));
  if (const auto column = headings.find({"oneway"}); column && !is_from_osmnx)
    return DirectionColumn(*column, Meaning::is_one_way);
  if (const auto column = headings.find({"two_way", "bidirectional", "undirected"}))
    return DirectionColumn(*column, Meaning::is_two_way);
  if (const auto column = headings.find({"type"}))
    return DirectionColumn(*column, Meaning::gephi_type);
  return std::nullopt;
}

Directions DirectionColumn::directions_in(std::string_view cell) const {
  const std::string word = folded(cell);
  if (meaning_ == Meaning::gephi_type)
    return word == "undirected" ? Directions::both : Directions::forward;
  if (word.empty()) return meaning_ == Meaning::is_one_way ? Directions::both : Directions::forward;
  if (word == "-1" && meaning_ == Meaning::is_one_way) return Directions::backward;
  const bool is_yes = std::ranges::count(words_for_yes, word) > 0;
  if (!is_yes && std::ranges::count(words_for_no, word) == 0) {
    reject(
        "whether an edge is one-way must be yes or no, not {}; 'directed' can say it for all edges",
        quote(cell));
  }
  return is_yes == (meaning_ != Meaning::is_two_way) ? Directions::forward : Directions::both;
}

}  // namespace waymark
