#pragma once

#include <fmt/format.h>

#include <concepts>
#include <functional>
#include <iterator>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "harness/model/column.hpp"

namespace waymark {

/// A cost that is written to a CSV file as a multiple of the map's unit.
struct CostInUnit {
  Cost cost;
  Cost unit;
};

/// A node's id, from `id_text`. A negative number is written as a number, and not guarded as text.
struct IdCell {
  std::string text;
};

/// One row of RFC 4180 text, built a cell at a time.
class CsvRow {
 public:
  /// Text that a spreadsheet would take for a formula gets an apostrophe in front. So does text
  /// that starts with one, so that a reader can always take it off again.
  void add(std::string_view text);

  template <class Number>
    requires std::is_arithmetic_v<Number>
  void add(Number number) {
    fmt::format_to(std::back_inserter(next_cell()), "{}", number);
  }

  void add(const IdCell& id);

  /// The cell is empty if the cost is infinite, or if an optional value is missing.
  void add(CostInUnit cost);
  template <class T>
  void add(const std::optional<T>& value) {
    value ? add(*value) : add("");
  }

  /// Appends cells that another row has made.
  void add_cells(std::string_view cells) { next_cell() += cells; }

  /// Writes the row with its line end, and starts the next one.
  void write_to(std::ostream& out);

  [[nodiscard]] const std::string& cells() const { return text_; }

 private:
  std::string& next_cell();

  std::string text_;
  bool has_cells_ = false;
};

/// The columns of a CSV file, each with the function that gives its value for a `Source`.
template <class Source>
class CsvTable {
 public:
  /// `value` is a function of a `Source`, or one of its members, and gives what `CsvRow::add`
  /// takes.
  template <std::invocable<const Source&> Value>
  CsvTable& add(Column column, const Value& value) {
    return add_several({std::move(column)}, [value](CsvRow& row, const Source& source) {
      row.add(std::invoke(value, source));
    });
  }

  CsvTable& add_several(const std::vector<Column>& columns,
                        std::function<void(CsvRow&, const Source&)> add_cells) {
    columns_.insert(columns_.end(), columns.begin(), columns.end());
    cell_writers_.push_back(std::move(add_cells));
    return *this;
  }

  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }

  void write_headings(std::ostream& out) const {
    CsvRow row;
    for (const Column& column : columns_) row.add(column.name);
    row.write_to(out);
  }

  /// Adds the cells of `source` to a row, and returns that row.
  CsvRow& fill(CsvRow& row, const Source& source) const {
    for (const auto& add_cells : cell_writers_) add_cells(row, source);
    return row;
  }

  [[nodiscard]] std::string cells_of(const Source& source) const {
    CsvRow row;
    return fill(row, source).cells();
  }

 private:
  std::vector<Column> columns_;
  std::vector<std::function<void(CsvRow&, const Source&)>> cell_writers_;
};

}  // namespace waymark
