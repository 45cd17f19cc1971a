#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/formats/tables/headings.hpp"
#include "scenarios/formats/tables/row_reader.hpp"

namespace waymark {

/// Reads a table as people and spreadsheets save it: separated by commas, semicolons, tabs or
/// spaces, with or without a title above its headings, and with points or commas in its numbers.
class TableReader {
 public:
  /// The row of headings is the first that `is_heading` accepts. A table of numbers may have none,
  /// and its columns are then called 1, 2 and so on. `wanted` says in a message what is looked for.
  TableReader(const std::filesystem::path& file,
              const std::function<bool(const Headings&)>& is_heading, std::string_view wanted);

  [[nodiscard]] const Headings& headings() const { return headings_; }
  [[nodiscard]] bool has_headings() const { return has_headings_; }
  [[nodiscard]] const Location& location() const { return rows_.location(); }

  /// Moves to the next row. Returns false at the end of the file.
  bool next();

  /// A cell, which may be empty.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < rows_.cells().size() ? rows_.cells()[column] : std::string_view();
  }

  /// A cell that must not be empty.
  [[nodiscard]] std::string_view text(std::size_t column) const;

  /// Such a cell with a decimal point in place of any decimal comma. It lasts until the next call.
  std::string_view number(std::size_t column);
  double real(std::size_t column);

 private:
  /// What a column has shown of its way to write numbers.
  struct DecimalMarks {
    bool has_point = false;
    bool has_sure_comma = false;
    /// The line of a number such as 1,234, whose comma could also separate thousands.
    std::int64_t doubtful_line = 0;
  };

  bool find_headings(const std::filesystem::path& file, char separator,
                     const std::function<bool(const Headings&)>& is_heading);
  bool start_without_headings(const std::filesystem::path& file, char separator);
  [[nodiscard]] bool is_comment() const;

  RowReader rows_;
  Headings headings_;
  bool has_headings_ = true;
  /// Whether the current row has been read ahead, and is the one that `next` moves to.
  bool is_ahead_ = false;
  std::vector<DecimalMarks> marks_;
  std::string number_;
};

}  // namespace waymark
