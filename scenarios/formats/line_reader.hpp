#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <set>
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

std::string read_whole(const std::filesystem::path& file);

/// Reads a text file as lines of words, skipping blank lines. A file whose name ends in ".gz" is
/// decompressed.
class LineReader {
 public:
  explicit LineReader(const std::filesystem::path& file);

  /// Moves to the next line that has a word. Returns false at the end of the file.
  bool next();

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
  std::unique_ptr<std::istream> file_;
  std::unique_ptr<std::istream> text_;
  std::string buffer_;
  std::size_t unread_ = 0;
  bool after_return_ = false;
  std::vector<std::string_view> words_;
};

}  // namespace waymark
