#include "harness/terminal/text_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace waymark {

std::string aligned(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const TextRow& row : rows) {
    for (std::size_t column = 0; column + 1 < row.size(); ++column) {
      widths[column] = std::max(widths[column], row[column].size());
    }
  }
  std::string text;
  for (const TextRow& row : rows) {
    std::string line = fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column) {
      line += fmt::format("  {:>{}}", row[column], widths[column]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string three_digits(double value) {
  return fmt::format("{:.{}f}", value, value < 9.995 ? 2 : static_cast<int>(value < 99.95));
}

std::string times(double ratio) { return three_digits(ratio) + "x"; }

std::string duration(double nanoseconds) {
  constexpr std::array<std::string_view, 4> units{"ns", "us", "ms", "s"};
  std::size_t unit = 0;
  for (; unit + 1 < units.size() && nanoseconds >= 999.5; ++unit) nanoseconds /= 1000;
  return fmt::format("{} {}", three_digits(nanoseconds), units[unit]);
}

std::string percent(double share) { return fmt::format("{:.2f}%", 100 * share); }

}  // namespace waymark
