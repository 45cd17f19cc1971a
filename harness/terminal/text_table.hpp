#pragma once

#include <optional>
#include <string>
#include <vector>

// Tables for the terminal, and the numbers in them.

namespace waymark {

using TextRow = std::vector<std::string>;

/// Lays out rows as a table. The first and the last column are text and are aligned left, and the
/// others are aligned right. A row of one cell is a heading.
std::string aligned(const std::vector<TextRow>& rows);

template <class Format>
std::string or_dash(std::optional<double> value, Format format) {
  return value ? format(*value) : "-";
}

std::string three_digits(double value);
/// Formats a ratio, as in "2.50x".
std::string times(double ratio);
/// Formats a time in the unit that suits it, as in "1.25 ms".
std::string duration(double nanoseconds);
std::string percent(double share);

}  // namespace waymark
