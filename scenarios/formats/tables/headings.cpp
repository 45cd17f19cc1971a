#include "scenarios/formats/tables/headings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

#include "algorithms/support/words.hpp"
#include "scenarios/input_error.hpp"

namespace waymark {

Headings::Headings(std::vector<std::string> written) : written_(std::move(written)) {
  std::ranges::transform(written_, std::back_inserter(keys_), key_of);
}

std::string Headings::key_of(std::string_view name) {
  std::string key = folded(name);
  std::erase_if(key, [](unsigned char letter) {
    return letter < 0x80 && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
  });
  return key;
}

bool Headings::has(std::string_view name) const {
  return std::ranges::count(keys_, key_of(name)) > 0;
}

std::optional<std::size_t> Headings::find(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    const std::string key = key_of(name);
    const auto found = std::ranges::find(keys_, key);
    if (found == keys_.end()) continue;
    if (std::ranges::count(keys_, key) > 1) reject("two columns have the heading {}", quote(name));
    return static_cast<std::size_t>(found - keys_.begin());
  }
  return std::nullopt;
}

std::size_t Headings::named_by(const Options& options, const std::string& option) const {
  const std::optional<std::size_t> column = find({options.choice(option)});
  if (!column) {
    reject("'{}' names the column {}, but the columns are {}", option,
           quote(options.choice(option)), listed());
  }
  return *column;
}

std::vector<Headings::Columns> Headings::find_pairs(std::span<const NamePair> pairs) const {
  std::vector<Columns> found;
  for (const auto& [first, second] : pairs) {
    if (has(first) && has(second))
      found.push_back({find({first}).value_or(0), find({second}).value_or(0)});
  }
  return found;
}

std::string Headings::listed(const std::vector<std::size_t>& columns) const {
  constexpr std::size_t most_listed = 40;
  std::vector<std::string> names;
  for (const std::size_t column : columns) {
    if (!keys_[column].empty() && names.size() < most_listed)
      names.push_back(quote(written_[column]));
  }
  return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

std::string Headings::listed() const {
  std::vector<std::size_t> all(size());
  std::iota(all.begin(), all.end(), 0);
  return listed(all);
}

Option column_option(const std::string& name, const std::string& help) {
  return {.name = name, .domain = AnyText{}, .default_value = "", .help = help};
}

}  // namespace waymark
