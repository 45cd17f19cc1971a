#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace waymark {

struct NodeTable;

struct IntegerRange {
  std::int64_t least;
  std::int64_t greatest;

  bool operator==(const IntegerRange&) const = default;
};

struct RealRange {
  double least;
  double greatest;

  bool operator==(const RealRange&) const = default;
};

/// The domain of an option that names a file with a value for each node. The code that reads the
/// file passes its contents to `Options::attach`.
struct NodeTableFile {
  bool operator==(const NodeTableFile&) const = default;
};

/// The domain of an option that takes any text, such as the heading of a column.
struct AnyText {
  bool operator==(const AnyText&) const = default;
};

using Choices = std::vector<std::string>;
using OptionValue = std::variant<std::int64_t, double, std::string>;

/// An option of an algorithm or a generator. Parsing, errors and `waymark list` all read this.
struct Option {
  std::string name;
  std::variant<IntegerRange, RealRange, Choices, NodeTableFile, AnyText> domain;
  /// The default, as a user would write it. If it is empty, `help` says what happens without the
  /// option.
  std::string default_value;
  std::string help;
  /// Returns further options that some values of this one need, as `ties: random` needs `tie_seed`.
  /// The registry declares these companions right after this option.
  std::vector<Option> (*companions)() = nullptr;
  /// Whether every value but the default is reached through an indirect call.
  bool others_are_indirect = false;
  /// If the option's choices are the names in a registry, this returns the names registered so far.
  Choices (*current_choices)() = nullptr;
  /// Whether this option was declared only as the companion of another.
  bool is_companion = false;

  bool operator==(const Option&) const = default;

  /// Throws `std::invalid_argument` if the text is outside the domain.
  [[nodiscard]] OptionValue parse(std::string_view text) const;

  /// The domain in words, as in "a number from 1 to 10".
  [[nodiscard]] std::string describe_domain() const;
};

std::string to_text(const OptionValue& value);

/// Returns the options with their choices updated from the registries, each followed by its
/// companions.
std::vector<Option> with_companions(const std::vector<Option>& options);

/// A value for each option, by name.
class Options {
 public:
  Options() = default;

  /// Gives each `declared` option its value from `given`, or else its default. Throws
  /// `std::invalid_argument` on an unknown name or a bad value.
  explicit Options(std::span<const Option> declared,
                   const std::map<std::string, std::string>& given = {});

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
  [[nodiscard]] bool was_given(const std::string& name) const { return given_.contains(name); }

  /// `integer`, `real` and `choice` return an option's value. They throw `std::logic_error` unless
  /// an option of that name and type has a value.
  [[nodiscard]] std::int64_t integer(const std::string& name) const;
  [[nodiscard]] double real(const std::string& name) const;
  [[nodiscard]] const std::string& choice(const std::string& name) const;

  [[nodiscard]] const std::map<std::string, OptionValue>& values() const { return values_; }
  [[nodiscard]] bool calls_indirectly() const { return calls_indirectly_; }

  /// Returns the contents of the file that a `NodeTableFile` option names, or null if none is
  /// attached.
  [[nodiscard]] const NodeTable* table(const std::string& name) const;
  void attach(const std::string& name, std::shared_ptr<const NodeTable> table);

 private:
  template <class Value>
  [[nodiscard]] const Value& value(const std::string& name, std::string_view kind) const;

  std::map<std::string, OptionValue> values_;
  std::set<std::string> given_;
  std::map<std::string, std::shared_ptr<const NodeTable>> tables_;
  bool calls_indirectly_ = false;
};

/// The names of options, or of anything else that has a `name`.
template <class Range>
std::vector<std::string> names_of(const Range& items) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace waymark
