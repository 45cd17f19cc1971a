#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/formats/line_reader.hpp"

namespace waymark {

/// Splits a file into rows of cells, with quotes as in RFC 4180. It skips rows whose cells are all
/// empty, and the spaces around a cell.
class RowReader {
 public:
  /// The separator ' ' stands for any run of spaces and tabs.
  RowReader(const std::filesystem::path& file, char separator)
      : lines_(file), separator_(separator) {}

  /// Moves to the next row. Returns false at the end of the file.
  bool next();

  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }
  [[nodiscard]] const Location& location() const { return lines_.location(); }
  [[nodiscard]] char separator() const { return separator_; }

  [[nodiscard]] bool starts_in_quotes() const { return starts_in_quotes_; }

  /// The line on which a quote began that the row never closes, or 0.
  [[nodiscard]] std::int64_t open_quote() const { return open_quote_; }

 private:
  void split(std::string_view line);
  std::string_view take_quoted(std::string_view rest);

  LineReader lines_;
  char separator_;
  /// The row's cells lie end to end in `text_`.
  std::string text_;
  std::vector<std::size_t> ends_;
  std::vector<std::string_view> cells_;
  std::int64_t open_quote_ = 0;
  bool starts_in_quotes_ = false;
};

}  // namespace waymark
