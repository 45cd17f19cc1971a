#include "scenarios/formats/tables/row_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace waymark {

bool RowReader::next() {
  do {
    const std::optional<std::string_view> line = lines_.next_whole();
    if (!line) return false;
    split(*line);
  } while (text_.empty() && open_quote_ == 0);
  cells_.clear();
  for (std::size_t start = 0; const std::size_t end : ends_) {
    cells_.push_back(std::string_view(text_).substr(start, end - start));
    start = end;
  }
  return true;
}

void RowReader::split(std::string_view line) {
  text_.clear();
  ends_.clear();
  open_quote_ = 0;
  const auto is_padding = [&](char letter) {
    return letter == ' ' || (letter == '\t' && separator_ != '\t');
  };
  const auto is_separator = [&](char letter) {
    return letter == separator_ || (separator_ == ' ' && letter == '\t');
  };
  const auto without_padding = [&](std::string_view text) {
    while (!text.empty() && is_padding(text.back())) text.remove_suffix(1);
    return text;
  };
  // TNTP ends each row with a semicolon.
  line = without_padding(line);
  if (is_separator('\t') && line.ends_with(';'))
    line = without_padding(line.substr(0, line.size() - 1));
  while (true) {
    line = {std::ranges::find_if_not(line, is_padding), line.end()};
    if (ends_.empty()) starts_in_quotes_ = line.starts_with('"');
    if (line.starts_with('"')) line = take_quoted(line.substr(1));
    const std::string_view plain =
        separator_ == ' ' ? std::string_view(line.begin(), std::ranges::find_if(line, is_separator))
                          : line.substr(0, line.find(separator_));
    text_ += without_padding(plain);
    ends_.push_back(text_.size());
    if (plain.size() == line.size()) return;
    line.remove_prefix(plain.size() + 1);
  }
}

// Appends the text up to the closing quote, which may be on a later line. Returns what follows it.
std::string_view RowReader::take_quoted(std::string_view rest) {
  const std::int64_t first_line = location().line;
  while (true) {
    const std::size_t mark = rest.find('"');
    text_ += rest.substr(0, mark);
    if (mark != std::string_view::npos) {
      rest.remove_prefix(mark + 1);
      if (!rest.starts_with('"')) return rest;
      text_ += '"';
      rest.remove_prefix(1);
    } else if (const auto line = lines_.next_whole(); line && text_.size() < longest_line) {
      text_ += '\n';
      rest = *line;
    } else {
      open_quote_ = first_line;
      return {};
    }
  }
}

}  // namespace waymark
