#include "algorithms/core/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "algorithms/support/words.hpp"

namespace waymark {
namespace {

template <class Number, class Range>
bool is_within(const std::optional<Number>& number, const Range& range) {
  return number && *number >= range.least && *number <= range.greatest;
}

}  // namespace

OptionValue Option::parse(std::string_view text) const {
  if (std::holds_alternative<NodeTableFile>(domain) || std::holds_alternative<AnyText>(domain))
    return std::string(text);
  if (const auto* choices = std::get_if<Choices>(&domain)) {
    // YAML writers turn yes and no into true and false.
    const bool takes_yes = std::ranges::count(*choices, "yes") > 0;
    if (takes_yes && folded(text) == "true") return "yes";
    if (takes_yes && folded(text) == "false") return "no";
    return (*choices)[find_word(name, text, *choices)];
  }
  if (const auto* range = std::get_if<IntegerRange>(&domain)) {
    if (const auto number = to_integer(text); is_within(number, *range)) return number.value_or(0);
  } else if (const auto number = to_real(text); is_within(number, std::get<RealRange>(domain))) {
    return number.value_or(0);
  }
  throw std::invalid_argument(
      fmt::format("{} must be {}, not {}", name, describe_domain(), quote(text)));
}

std::string Option::describe_domain() const {
  if (std::holds_alternative<NodeTableFile>(domain)) return "a file";
  if (std::holds_alternative<AnyText>(domain)) return "text";
  if (const auto* range = std::get_if<IntegerRange>(&domain)) {
    return fmt::format("a whole number from {} to {}", range->least, range->greatest);
  }
  if (const auto* range = std::get_if<RealRange>(&domain)) {
    return fmt::format("a number from {} to {}", range->least, range->greatest);
  }
  return fmt::format("one of {}", fmt::join(std::get<Choices>(domain), ", "));
}

std::string to_text(const OptionValue& value) {
  return std::visit([](const auto& typed) { return fmt::format("{}", typed); }, value);
}

std::vector<Option> with_companions(const std::vector<Option>& options) {
  std::vector<Option> all;
  for (const Option& option : options) {
    if (option.is_companion) continue;
    all.push_back(option);
    if (option.current_choices != nullptr) all.back().domain = option.current_choices();
    if (option.companions == nullptr) continue;
    for (const Option& companion : option.companions())
      all.emplace_back(companion).is_companion = true;
  }
  return all;
}

Options::Options(std::span<const Option> declared,
                 const std::map<std::string, std::string>& given) {
  for (const Option& option : declared) {
    if (!option.default_value.empty()) values_[option.name] = option.parse(option.default_value);
  }
  for (const auto& [name, text] : given) {
    const Option& option = declared[find_word("option", name, names_of(declared))];
    values_[option.name] = option.parse(text);
    given_.insert(option.name);
    calls_indirectly_ |= option.others_are_indirect && choice(option.name) != option.default_value;
  }
}

template <class Value>
const Value& Options::value(const std::string& name, std::string_view kind) const {
  const auto found = values_.find(name);
  if (found == values_.end() || !std::holds_alternative<Value>(found->second)) {
    throw std::logic_error(
        fmt::format("{} is read, but no option of that name is declared with {} and has a value",
                    quote(name), kind));
  }
  return std::get<Value>(found->second);
}

std::int64_t Options::integer(const std::string& name) const {
  return value<std::int64_t>(name, "an IntegerRange");
}

double Options::real(const std::string& name) const { return value<double>(name, "a RealRange"); }

const std::string& Options::choice(const std::string& name) const {
  return value<std::string>(name, "Choices");
}

const NodeTable* Options::table(const std::string& name) const {
  const auto found = tables_.find(name);
  return found == tables_.end() ? nullptr : found->second.get();
}

void Options::attach(const std::string& name, std::shared_ptr<const NodeTable> table) {
  tables_[name] = std::move(table);
}

}  // namespace waymark
