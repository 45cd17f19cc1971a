#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "algorithms/core/options.hpp"
#include "scenarios/input_error.hpp"

// A plugin may read a `Field`, and so this header must not need yaml-cpp's.
namespace YAML {
class Node;
}

namespace waymark {

/// A value in a YAML file that knows its key and its line, so that every complaint can name them.
class Field {
 public:
  /// The one document of a file.
  static Field load(const std::filesystem::path& file);

  /// A document that was put together from a command line, and so has no lines.
  static Field of_arguments(const YAML::Node& document);

  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] Location location() const { return {.file = *file_, .line = line_}; }
  [[nodiscard]] YAML::Node node() const;

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_mapping() const;
  [[nodiscard]] bool is_list_of_tuples() const;

  /// These fail if the value is of another shape, or empty.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::vector<Field> items() const;
  [[nodiscard]] std::vector<Field> members() const;

  /// The keys and values of a mapping as they stand, repeated keys included.
  [[nodiscard]] std::vector<std::pair<Field, Field>> pairs() const;

  /// The items of a list that must look like `form`, as in "[x, y]". It may have round brackets
  /// instead, or none.
  [[nodiscard]] std::vector<Field> tuple(std::string_view form) const;

  /// The items of a list, or else the value itself.
  [[nodiscard]] std::vector<Field> one_or_more() const;

  /// Puts another value in the place of this one, in the document itself.
  void rewrite(const std::string& yaml) const;

  [[nodiscard]] OptionValue parse(const Option& option) const;
  [[nodiscard]] std::int64_t integer(const std::string& what, IntegerRange range) const;

 private:
  Field(const YAML::Node& node, std::string key, std::shared_ptr<const std::filesystem::path> file,
        std::int64_t line);

  /// The node is held by pointer, because assigning to a `YAML::Node` would change the document.
  std::shared_ptr<const YAML::Node> node_;
  std::string key_;
  std::shared_ptr<const std::filesystem::path> file_;
  std::int64_t line_;
};

}  // namespace waymark
