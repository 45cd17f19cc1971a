#include "scenarios/formats/tables/table_reader.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

// Spaces come last, because the words of a title could pass for headings.
constexpr std::string_view separators = ";\t, ";
constexpr int most_title_rows = 100;
constexpr std::size_t most_columns = 10'000;

Headings headings_in(const RowReader& rows) {
  std::vector<std::string> cells(rows.cells().begin(), rows.cells().end());
  // A comment's mark before the headings is no column, as in "# from to".
  if (rows.separator() == ' ' && Headings::key_of(cells[0]).empty()) cells.erase(cells.begin());
  return Headings(std::move(cells));
}

bool is_number(std::string_view cell) {
  std::string text(cell);
  std::ranges::replace(text, ',', '.');
  return to_real(text) || folded(text) == "inf";
}

// What a row would be in a table without headings, whose first two cells are ids and whose others
// are numbers.
struct RowShape {
  RowShape() = default;
  explicit RowShape(std::span<const std::string_view> cells)
      : size(cells.size()),
        is_data(size >= 2 && !cells[0].empty() && !cells[1].empty() &&
                std::ranges::all_of(cells.subspan(2), is_number)),
        has_whole_ids(is_data && to_integer(cells[0]) && to_integer(cells[1])) {
    if (is_data) ids = {std::string(cells[0]), std::string(cells[1])};
  }

  // Whether this row and the next are two of a kind, so that neither is a title or the headings.
  [[nodiscard]] bool is_like(const RowShape& next) const {
    if (!is_data || !next.is_data || size != next.size || (next.has_whole_ids && !has_whole_ids))
      return false;
    return size > 2 || has_whole_ids || std::ranges::find_first_of(ids, next.ids) != ids.end();
  }

  std::size_t size = 0;
  bool is_data = false;
  bool has_whole_ids = false;
  std::array<std::string, 2> ids;
};

bool may_separate_thousands(std::string_view number, std::size_t comma) {
  const std::size_t first = number.find_first_not_of("+-");
  return number.size() == comma + 4 && comma > first && comma - first <= 3 && number[first] != '0';
}

}  // namespace

TableReader::TableReader(const std::filesystem::path& file,
                         const std::function<bool(const Headings&)>& is_heading,
                         std::string_view wanted)
    : rows_(file, ' ') {
  const auto has_headings = [&](char separator) {
    return find_headings(file, separator, is_heading);
  };
  const auto has_numbers = [&](char separator) { return start_without_headings(file, separator); };
  if (std::ranges::none_of(separators, has_headings) &&
      std::ranges::none_of(separators, has_numbers)) {
    LineReader lines(file);
    if (!lines.next()) Location{file}.fail("is empty");
    if (lines.words().size() > 2 && lines.words()[2].starts_with('{')) {
      lines.location().fail(
          "attributes in braces are not read; use NetworkX's write_weighted_edgelist or "
          "write_graphml");
    }
    Location{file}.fail("no row has the headings of {}; the first row is {}", wanted,
                        quote(lines.text(0, lines.words().size() - 1)));
  }
  marks_.resize(headings_.size());
}

bool TableReader::find_headings(const std::filesystem::path& file, char separator,
                                const std::function<bool(const Headings&)>& is_heading) {
  rows_ = RowReader(file, separator);
  headings_ = {};
  const auto is_at_headings = [&] {
    if (rows_.cells().size() > most_columns)
      location().fail("a table may have at most {} columns", most_columns);
    return location().blame([&] { return is_heading(headings_in(rows_)); });
  };
  RowShape before;
  // An edge such as "u v 3" could pass for the headings, and the rows above it for a title.
  const auto is_amid_data = [&] {
    if (is_comment()) return false;
    const RowShape own(rows_.cells());
    return std::exchange(before, own).is_like(own);
  };
  is_ahead_ = false;
  for (int row = 0; row < most_title_rows && (std::exchange(is_ahead_, false) || rows_.next());
       ++row) {
    if (is_amid_data()) return false;
    if (rows_.open_quote() != 0 || !is_at_headings()) continue;
    headings_ = headings_in(rows_);
    is_ahead_ = rows_.next();
    if (is_ahead_ && before.size > 2 && before.is_like(RowShape(rows_.cells()))) return false;
    // Columns that are typed by hand may mix tabs with spaces, or be lined up by several tabs.
    const std::size_t cells = is_ahead_ ? rows_.cells().size() : headings_.size();
    if (separator == '\t' && (cells == 1 || cells > headings_.size() + 1)) return false;
    if (separator != ' ' || !is_ahead_ || is_comment() ||
        (cells == headings_.size() && !is_at_headings()))
      return true;
  }
  return false;
}

// Unless the first row's ids are numbers, the next row's must not be either, or else the first is a
// row of unknown headings.
bool TableReader::start_without_headings(const std::filesystem::path& file, char separator) {
  headings_ = {};
  const auto go_to_first_row = [&] {
    rows_ = RowReader(file, separator);
    while ((is_ahead_ = rows_.next()) && is_comment()) {
    }
    return is_ahead_;
  };
  if (!go_to_first_row()) return false;
  const RowShape first(rows_.cells());
  if (!first.is_data) return false;
  if (!first.has_whole_ids) {
    if (first.size == 2 || (rows_.next() && RowShape(rows_.cells()).has_whole_ids)) return false;
    go_to_first_row();
  }
  std::vector<std::string> numbers;
  while (numbers.size() < std::min(rows_.cells().size(), most_columns))
    numbers.push_back(std::to_string(numbers.size() + 1));
  headings_ = Headings(std::move(numbers));
  has_headings_ = false;
  return true;
}

// An id may start with '#' too, but then it stands in a whole row, and not before a space.
bool TableReader::is_comment() const {
  const std::string_view first = rows_.cells()[0];
  return !rows_.starts_in_quotes() && (first.starts_with('#') || first.starts_with('%')) &&
         (first.size() == 1 || first[1] == ' ' || rows_.cells().size() != headings_.size());
}

bool TableReader::next() {
  while (std::exchange(is_ahead_, false) || rows_.next()) {
    if (rows_.open_quote() != 0) {
      Location{location().file, rows_.open_quote()}.fail("a quote is not closed within {} bytes",
                                                         longest_line);
    }
    if (is_comment()) continue;
    const std::span cells(rows_.cells());
    const std::span further = cells.subspan(std::min(cells.size(), headings_.size()));
    if (!std::ranges::all_of(further, &std::string_view::empty) ||
        (rows_.separator() == ' ' && cells.size() < headings_.size())) {
      location().fail(
          "this row has {} cells, but the table has {} columns{}", cells.size(), headings_.size(),
          rows_.separator() == ',' ? "; a number with a decimal comma needs quotes" : "");
    }
    return true;
  }
  for (std::size_t column = 0; const DecimalMarks& marks : marks_) {
    if (marks.doubtful_line != 0 && !marks.has_sure_comma) {
      Location{location().file, marks.doubtful_line}.fail(
          "the comma in the column {} could mark decimals or thousands; save the numbers with a "
          "decimal point, and without separators of thousands",
          quote(headings_.written(column)));
    }
    ++column;
  }
  return false;
}

std::string_view TableReader::text(std::size_t column) const {
  const std::string_view own = cell(column);
  if (own.empty()) location().fail("the column {} is empty", quote(headings_.written(column)));
  return own;
}

std::string_view TableReader::number(std::size_t column) {
  const std::string_view own = text(column);
  DecimalMarks& marks = marks_[column];
  const std::size_t comma = own.find(',');
  marks.has_point = marks.has_point || own.find('.') != std::string_view::npos;
  if (comma != std::string_view::npos) {
    // Spreadsheets separate cells by semicolons just where the comma marks decimals.
    if (rows_.separator() == ';' || !may_separate_thousands(own, comma))
      marks.has_sure_comma = true;
    if (marks.doubtful_line == 0) marks.doubtful_line = location().line;
  }
  if (marks.has_point && marks.doubtful_line != 0) {
    location().fail(
        "the numbers of the column {} have both points and commas; save them without "
        "separators of thousands",
        quote(headings_.written(column)));
  }
  if (comma == std::string_view::npos) return own;
  number_ = own;
  number_[comma] = '.';
  return number_;
}

double TableReader::real(std::size_t column) {
  const std::optional<double> value = to_real(number(column));
  if (!value) {
    location().fail("{} must be a number, not {}", quote(headings_.written(column)),
                    quote(cell(column)));
  }
  return *value;
}

}  // namespace waymark
