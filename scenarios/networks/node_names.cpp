#include "scenarios/networks/node_names.hpp"

#include <boost/locale/utf.hpp>
#include <charconv>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_id = 1000;

bool is_in_scientific_notation(std::string_view name) {
  const std::size_t mark = name.find_first_of("Ee");
  return mark != std::string_view::npos && mark > 0 && name.substr(mark + 1).starts_with('+') &&
         name.find_first_not_of("0123456789.,") == mark && to_integer(name.substr(mark + 2));
}

// NumPy writes every digit of a number in that notation, and R uses it for round numbers such as
// 1e+05. A spreadsheet's 2.32957E+09 has lost its last digits.
std::optional<NodeId> exact_scientific_number(std::string_view name) {
  const std::size_t mark = name.find('e');
  if (mark == std::string_view::npos || !is_in_scientific_notation(name)) return std::nullopt;
  const bool has_all_digits =
      std::cmp_greater_equal(mark, to_integer(name.substr(mark + 2)).value_or(0) + 2);
  return has_all_digits || mark <= 4 ? to_integer(name) : std::nullopt;
}

}  // namespace

std::optional<NodeId> number_in_id(std::string_view name) {
  if (const std::size_t last = name.find_last_not_of('0');
      last != std::string_view::npos && last + 1 < name.size() &&
      (name[last] == '.' || (name[last] == ',' && last + 2 == name.size())))
    name = name.substr(0, last);
  if ((name.starts_with('0') && name.size() > 1) || name.starts_with("-0")) return std::nullopt;
  NodeId number = 0;
  const auto [end, error] = std::from_chars(name.begin(), name.end(), number);
  return error == std::errc{} && end == name.end() ? std::optional(number)
                                                   : exact_scientific_number(name);
}

void require_sound_id(std::string_view name) {
  if (name.empty() || name.size() > longest_id)
    reject("a node's id must have from 1 to {} bytes", longest_id);
  if (is_in_scientific_notation(name)) {
    reject(
        "the id {} has been rounded, as a spreadsheet does to long numbers; format the column as "
        "text",
        quote(name));
  }
  namespace utf = boost::locale::utf;
  for (const auto* next = name.begin(); next != name.end();) {
    const utf::code_point letter = utf::utf_traits<char>::decode(next, name.end());
    if (!utf::is_valid_codepoint(letter))
      reject("a node's id is not UTF-8 text; save the file as UTF-8");
    if (letter < ' ')
      reject("the id {} has a line break or another control character", quote(name));
  }
}

bool stands_for_no_id(std::string_view name) {
  constexpr auto words =
      std::to_array<std::string_view>({"na", "n/a", "<na>", "nan", "null", "none", "-", "?"});
  return name.starts_with('#') || std::ranges::count(words, folded(name)) > 0;
}

std::optional<NodeId> id_for_name(const Graph& graph, std::string_view name) {
  const std::optional<NodeId> number = number_in_id(name);
  if (number) return graph.id_named(std::to_string(*number));
  require_sound_id(name);
  return graph.id_named(name);
}

Node existing_node(const Graph& graph, std::string_view name) {
  const std::optional<NodeId> id = id_for_name(graph, name);
  if (const auto node = id ? graph.node_with_id(*id) : std::nullopt) return *node;
  if (id && std::ranges::count(graph.shapes().ids, *id) > 0)
    reject("node {} only shapes a road; to name it here, give the map 'keep: all'", name);
  if (name.starts_with('(')) {
    reject("node {} does not exist; write a place on the Earth as [latitude, longitude]",
           quote(name));
  }
  reject("node {} does not exist; the graph's ids lie from {} to {}",
         number_in_id(name) ? std::string(name) : quote(name), graph.name_of(node_at(0)),
         graph.name_of(node_at(graph.node_count() - 1)));
}

}  // namespace waymark
