#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenarios/input_error.hpp"

namespace waymark {

/// Opens a file, or throws an `InputError` that says why it cannot be read.
std::unique_ptr<std::istream> open_input(const std::filesystem::path& file);

/// Notes the size and modification time of each file. `open_input` then fails if either has
/// changed.
void hold_steady(const std::set<std::filesystem::path>& files);

/// About how many nodes a file could name, as the `dense_ids` of a `GraphBuilder`.
std::size_t ids_that_fit_in(const std::filesystem::path& file);

std::string read_whole(const std::filesystem::path& file);

/// Reads a file in blocks, and decompresses it if its name ends in ".gz" or ".bz2".
class BlockReader {
 public:
  explicit BlockReader(const std::filesystem::path& file);

  /// Fills as much of `block` as the file has left, and returns that size. `place` is how far the
  /// caller has got, for the message if the file is damaged.
  std::size_t read(std::span<char> block, const Location& place);

 private:
  std::unique_ptr<std::istream> file_;
  std::unique_ptr<std::istream> bytes_;
};

/// The most bytes that a line of a file, a row of a table or a value in XML may have.
inline constexpr std::size_t longest_line = 4 << 20;

/// Reads a text file as lines of words, skipping blank lines.
class LineReader {
 public:
  explicit LineReader(const std::filesystem::path& file);

  /// Moves to the next line that has a word. Returns false at the end of the file.
  bool next();

  /// Returns the next line as it stands, even if it is blank, and does not split it into words.
  std::optional<std::string_view> next_whole();

  [[nodiscard]] const std::vector<std::string_view>& words() const { return words_; }
  [[nodiscard]] const Location& location() const { return location_; }

  /// Whether the first word is `keyword`, in either case.
  [[nodiscard]] bool starts_with(std::string_view keyword) const;

  /// Fails unless the line has as many words as `form`, which shows how it should look.
  void expect(std::string_view form) const;

  /// Fails at once if the file is far too short for what its header claims.
  void require_room(std::int64_t count, std::int64_t bytes_each, std::string_view plural) const;

  /// The word at `index` as a number. `what` names it in a message.
  [[nodiscard]] std::int64_t integer(std::size_t index, std::string_view what, std::int64_t least,
                                     std::int64_t greatest) const;
  [[nodiscard]] double real(std::size_t index, std::string_view what) const;

  /// The line from the word at `first` to the one at `last`, with the spaces between.
  [[nodiscard]] std::string_view text(std::size_t first, std::size_t last) const {
    return {words_[first].begin(), words_[last].end()};
  }

 private:
  bool read_more();
  void split(std::string_view line);

  Location location_;
  BlockReader blocks_;
  std::string buffer_;
  std::size_t unread_ = 0;
  bool after_return_ = false;
  std::vector<std::string_view> words_;
};

}  // namespace waymark
