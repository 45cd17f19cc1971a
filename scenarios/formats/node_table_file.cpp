#include "scenarios/formats/node_table_file.hpp"

#include <algorithm>
#include <limits>

#include "algorithms/support/words.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

// Splits a line into fields. A semicolon or a tab takes precedence over a comma as the separator,
// so that a decimal comma does not split a number.
std::vector<std::string_view> fields_of(const LineReader& reader) {
  std::string_view line = reader.text(0, reader.words().size() - 1);
  line = line.substr(0, line.find('#'));
  std::string_view separators = " \t";
  if (line.find(',') != std::string_view::npos && line.find('\t') == std::string_view::npos)
    separators = ",";
  if (line.find(",\t") != std::string_view::npos) separators = ",";
  if (line.find(';') != std::string_view::npos) separators = ";";
  std::vector<std::string_view> fields;
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = std::min(line.find_first_of(separators, start), line.size());
    const std::string_view field = line.substr(start, end - start);
    constexpr std::string_view padding = " \t\"";
    if (const std::size_t first = field.find_first_not_of(padding);
        first != std::string_view::npos) {
      fields.push_back(field.substr(first, field.find_last_not_of(padding) + 1 - first));
    }
    start = end + 1;
  }
  return fields;
}

long double value_in(std::string_view field, const Location& place) {
  if (folded(field) == "inf") return std::numeric_limits<long double>::infinity();
  const auto real = to_real(field);
  if (!real || *real < 0) {
    place.fail("the value must be a number of 0 or more, with a point before any decimals, not {}",
               quote(field));
  }
  const auto whole = to_integer(field);
  return whole ? static_cast<long double>(*whole) : *real;
}

std::int64_t position_in(std::string_view field, const Location& place) {
  const auto number = to_integer(field);
  if (!number) place.fail("a cell is given by whole numbers, not {}", quote(field));
  return *number;
}

bool is_heading(std::string_view field) {
  return field.find_first_of("0123456789") != 0 && !to_real(field);
}

}  // namespace

NodeTable read_node_table(const std::filesystem::path& file) {
  NodeTable table;
  LineReader reader(file);
  const Location& place = reader.location();
  for (std::size_t columns = 0; reader.next();) {
    const std::vector<std::string_view> fields = fields_of(reader);
    if (fields.empty()) continue;
    if (columns == 0 && std::ranges::all_of(fields, is_heading)) {
      const std::string first = folded(fields[0]);
      if (fields.size() > 1 &&
          (first == "y" || first == "row" || first == "h" || first == "value")) {
        place.fail("the columns must be in the order 'node value' or 'x y value'");
      }
      continue;
    }
    if (columns == 0) columns = fields.size();
    if (fields.size() != columns || columns < 2 || columns > 3) {
      place.fail("expected 'node value' on every line or 'x y value' on every line, found {}",
                 quote(reader.text(0, reader.words().size() - 1)));
    }
    table.rows.push_back(
        {.id_or_x =
             columns == 3 ? position_in(fields[0], place) : to_integer(fields[0]).value_or(0),
         .y = columns == 3 ? std::optional(position_in(fields[1], place)) : std::nullopt,
         .value = value_in(fields.back(), place),
         .name = columns == 3 ? "" : std::string(fields[0])});
  }
  if (table.rows.empty()) Location{file}.fail("the table has no values");
  return table;
}

}  // namespace waymark
