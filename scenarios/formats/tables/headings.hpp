#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/core/options.hpp"

namespace waymark {

/// The names of a table's columns. They are compared by their letters and digits alone, in either
/// case, so that "From Node ID" is from_node_id. Methods throw `std::invalid_argument`.
class Headings {
 public:
  using Columns = std::array<std::size_t, 2>;
  using NamePair = std::array<std::string_view, 2>;

  Headings() = default;
  explicit Headings(std::vector<std::string> written);

  /// The form in which a name is compared.
  static std::string key_of(std::string_view name);

  [[nodiscard]] std::size_t size() const { return written_.size(); }
  [[nodiscard]] const std::string& written(std::size_t column) const { return written_[column]; }
  [[nodiscard]] const std::string& key(std::size_t column) const { return keys_[column]; }

  [[nodiscard]] bool has(std::string_view name) const;

  /// The column of the first of these names that the table has. Rejects a name that it has twice.
  [[nodiscard]] std::optional<std::size_t> find(
      std::initializer_list<std::string_view> names) const;

  /// The column that the user has named with an option, which must exist.
  [[nodiscard]] std::size_t named_by(const Options& options, const std::string& option) const;

  /// The columns of each of the pairs of names that the table has both of.
  [[nodiscard]] std::vector<Columns> find_pairs(std::span<const NamePair> pairs) const;

  /// Lists some columns, or all, for a message.
  [[nodiscard]] std::string listed(const std::vector<std::size_t>& columns) const;
  [[nodiscard]] std::string listed() const;

 private:
  std::vector<std::string> written_;
  std::vector<std::string> keys_;
};

/// An option whose value is the heading of a column.
Option column_option(const std::string& name, const std::string& help);

}  // namespace waymark
