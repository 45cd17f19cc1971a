#include "algorithms/support/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

namespace waymark {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column <= to.size(); ++column) {
      const std::size_t replace = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal =
          std::exchange(row[column], std::min({replace, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

std::string without_plus_and_underscores(std::string_view number) {
  std::string plain(number.substr(number.starts_with('+') && !number.starts_with("+-") ? 1 : 0));
  std::erase(plain, '_');
  return plain;
}

}  // namespace

std::string folded(std::string_view word) {
  std::string result(word);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    if (letter == '_') letter = '-';
  }
  return result;
}

std::string quote(std::string_view word) {
  constexpr std::size_t longest = 60;
  const std::string escaped = fmt::format("{:?}", word.substr(0, longest));
  return fmt::format("'{}{}'", escaped.substr(1, escaped.size() - 2),
                     word.size() > longest ? "..." : "");
}

std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known) {
  if (known.empty()) return std::nullopt;
  const auto distance = [&](const std::string& name) {
    return edit_distance(folded(word), folded(name));
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  const bool is_near = 3 * distance(nearest) <= std::max(nearest.size(), word.size()) + 2;
  return is_near ? std::optional(nearest) : std::nullopt;
}

std::size_t find_word(std::string_view kind, std::string_view word,
                      std::span<const std::string> known) {
  const auto found = std::ranges::find(known, folded(word), folded);
  if (found != known.end()) return static_cast<std::size_t>(found - known.begin());
  const auto meant = nearest_word(word, known);
  throw std::invalid_argument(fmt::format("unknown {} {}{} (known: {})", kind, quote(word),
                                          meant ? "; did you mean '" + *meant + "'?" : "",
                                          fmt::join(known, ", ")));
}

std::optional<double> to_real(std::string_view text) {
  auto number = whole_text_as<double>(text);
  if (!number) number = whole_text_as<double>(without_plus_and_underscores(text));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  if (const auto number = whole_text_as<std::int64_t>(text)) return number;
  const std::string plain = without_plus_and_underscores(text);
  if (const auto number = whole_text_as<std::int64_t>(plain)) return number;
  // A long double holds every 64-bit integer, so 1e18 and 5.0 are exact.
  const auto real = whole_text_as<long double>(plain);
  if (!real || !(std::abs(*real) < 0x1p63L) || *real != std::floor(*real)) return std::nullopt;
  return static_cast<std::int64_t>(*real);
}

}  // namespace waymark
