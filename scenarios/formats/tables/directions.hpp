#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "scenarios/formats/tables/headings.hpp"

namespace waymark {

enum class Directions : std::uint8_t { forward, backward, both };

Option directed_option();

/// The directions that the option `directed` gives to all edges, unless it leaves that to the file.
std::optional<Directions> given_directions(const Options& options);

/// The column in which a table says of each edge whether it is one-way.
class DirectionColumn {
 public:
  static std::optional<DirectionColumn> of(const Headings& headings);

  [[nodiscard]] std::size_t index() const { return index_; }

  /// Throws `std::invalid_argument` if the cell says neither. An empty cell means one-way, except
  /// under
  /// `oneway`, which tables from OpenStreetMap leave empty for an ordinary street.
  [[nodiscard]] Directions directions_in(std::string_view cell) const;

 private:
  enum class Meaning : std::uint8_t { is_directed, is_one_way, is_two_way, gephi_type };

  DirectionColumn(std::size_t index, Meaning meaning) : index_(index), meaning_(meaning) {}

  std::size_t index_;
  Meaning meaning_;
};

}  // namespace waymark
