#include "scenarios/yaml/section.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {

Section::Section(const Field& mapping) : location_(mapping.location()) {
  for (const Field& member : mapping.members()) {
    entries_.push_back({.folded_key = folded(member.key()), .value = member});
  }
}

Section::Section(const std::string& key, const Field& value)
    : location_(value.location()), entries_{{.folded_key = folded(key), .value = value}} {}

const Section::Entry* Section::entry(std::string_view key) const {
  const auto found = std::ranges::find(entries_, folded(key), &Entry::folded_key);
  return found == entries_.end() ? nullptr : &*found;
}

const Field* Section::find(std::string_view key) const {
  const Entry* found = entry(key);
  return found == nullptr ? nullptr : &found->value;
}

const Field& Section::require(std::string_view key) const {
  const Field* found = find(key);
  if (found == nullptr) location_.fail("the key '{}' is missing", key);
  return *found;
}

std::string Section::one_of(const std::vector<std::string>& keys, std::string_view example) const {
  std::vector<std::string> given = keys;
  std::erase_if(given, [&](const std::string& key) { return find(key) == nullptr; });
  if (given.size() > 1) location_.fail("'{}' and '{}' cannot both be given", given[0], given[1]);
  if (given.size() == 1) return given[0];
  for (const Entry& other : entries_) {
    if (const auto meant = nearest_word(other.folded_key, keys)) {
      other.value.location().fail("unknown key {}; did you mean '{}'?", quote(other.value.key()),
                                  *meant);
    }
  }
  location_.fail("the key '{}' is needed, as in {}", fmt::join(keys, "' or '"), example);
}

void Section::allow_only(std::vector<std::string> keys, std::span<const Option> options) const {
  for (const Option& option : options) keys.push_back(option.name);
  for (const Entry& given : entries_) {
    if (std::ranges::count(keys, given.folded_key, folded) > 0) continue;
    given.value.location().blame([&] { find_word("key", given.value.key(), keys); });
  }
}

std::vector<Section> Section::sweep(const std::function<bool(const Field&)>& is_data) const {
  std::vector<Section> combinations{*this};
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const Field& list = entries_[index].value;
    if (!list.is_list() || (is_data && is_data(list))) continue;
    const std::vector<Field> values = list.items();
    if (combinations.size() * values.size() > max_sweep) {
      list.location().fail("the sweep has more than {} combinations", max_sweep);
    }
    for (const Section& earlier : std::exchange(combinations, {})) {
      for (const Field& value : values) {
        Entry& swept = combinations.emplace_back(earlier).entries_[index];
        swept.value = value;
        swept.is_swept = true;
      }
    }
  }
  return combinations;
}

Options Section::read(std::span<const Option> options, std::string_view prefix,
                      Parameters& parameters) const {
  std::map<std::string, std::string> given;
  for (const Entry& each : entries_) {
    const auto option = std::ranges::find(options, each.folded_key,
                                          [](const Option& known) { return folded(known.name); });
    if (option == options.end()) continue;
    given[option->name] = to_text(each.value.parse(*option));
    parameters.push_back(parameter(prefix, option->name, given[option->name]));
  }
  Options values(options, given);
  for (const auto& [name, value] : values.values()) {
    if (!given.contains(name)) parameters.push_back(parameter(prefix, name, to_text(value)));
  }
  return values;
}

Parameter Section::parameter(std::string_view prefix, std::string_view key,
                             std::string value) const {
  Parameter result{.name = fmt::format("{}{}", prefix, key),
                   .value = std::move(value),
                   .origin = Parameter::Origin::by_default};
  if (const Entry* given = entry(key)) {
    result.origin = given->is_swept ? Parameter::Origin::swept : Parameter::Origin::given;
  }
  return result;
}

}  // namespace waymark
