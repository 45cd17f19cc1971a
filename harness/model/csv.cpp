#include "harness/model/csv.hpp"

#include <algorithm>

namespace waymark {

std::string& CsvRow::next_cell() {
  if (std::exchange(has_cells_, true)) text_ += ',';
  return text_;
}

void CsvRow::add(std::string_view text) {
  std::string& out = next_cell();
  const bool needs_quotes = std::ranges::any_of(
      text, [](char each) { return each == ',' || each == '"' || each == '\r' || each == '\n'; });
  if (needs_quotes) out += '"';
  if (text.substr(0, 1).find_first_of("=+-@\t\r'") == 0) out += '\'';
  if (!needs_quotes) {
    out += text;
    return;
  }
  for (const char letter : text) out.append(letter == '"' ? 2 : 1, letter);
  out += '"';
}

void CsvRow::add(const IdCell& id) {
  const bool is_negative = id.text.size() > 1 && id.text.starts_with('-') &&
                           id.text.find_first_not_of("0123456789", 1) == std::string::npos;
  is_negative ? add_cells(id.text) : add(id.text);
}

void CsvRow::add(CostInUnit cost) {
  if (cost.cost == infinite_cost) {
    add("");
  } else if (cost.unit == 1) {
    add(cost.cost);
  } else {
    add(static_cast<double>(cost.cost) / static_cast<double>(cost.unit));
  }
}

void CsvRow::write_to(std::ostream& out) {
  out << (text_ += "\r\n");
  text_.clear();
  has_cells_ = false;
}

}  // namespace waymark
