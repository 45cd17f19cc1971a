#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace waymark {

/// The form in which keys and names are compared: lower case, with '-' for '_'.
std::string folded(std::string_view word);

/// A word from the user's input, shortened and escaped to stand in a message.
std::string quote(std::string_view word);

/// The known word that `word` is most likely a slip for, if any is near.
std::optional<std::string> nearest_word(std::string_view word, std::span<const std::string> known);

/// The position of `word` in `known`. Otherwise throws `std::invalid_argument`, with a message
/// that calls the word an unknown `kind` and suggests the nearest known one.
std::size_t find_word(std::string_view kind, std::string_view word,
                      std::span<const std::string> known);

/// A finite number as people write it: 12, +1.5, 1e6 or 10_000.
std::optional<double> to_real(std::string_view text);

/// The same, if it is exactly a whole number.
std::optional<std::int64_t> to_integer(std::string_view text);

}  // namespace waymark
