#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace waymark {

/// Returns a word in the form in which keys and names are compared: lower case, with '-' for '_'.
std::string folded(std::string_view word);

/// Quotes a word from the user's input for a message, shortened and with special characters
/// escaped.
std::string quote(std::string_view word);

/// Returns the known word that `word` is most likely a misspelling of, if any is close enough.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known);

/// Returns the position of `word` in `known`. If it is not there, throws `std::invalid_argument`
/// with a message that calls the word an unknown `kind` and suggests the nearest known one.
std::size_t find_word(std::string_view kind, std::string_view word,
                      std::span<const std::string> known);

/// Parses a finite number as people write it: 12, +1.5, 1e6 or 10_000.
std::optional<double> to_real(std::string_view text);

/// Parses a number in the forms that `to_real` accepts, if it is exactly a 64-bit integer.
std::optional<std::int64_t> to_integer(std::string_view text);

}  // namespace waymark
