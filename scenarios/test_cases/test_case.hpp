#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "algorithms/maps/cost.hpp"
#include "scenarios/test_cases/generate.hpp"

namespace waymark {

/// A small experiment with one algorithm, in a form that is easy to generate and to shrink.
struct TestCase {
  /// A cell, or a node's id as `x`.
  struct Place {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const Place&) const = default;
  };

  /// An arc, a query, or the site of a change, which on a grid has one cell as both ends.
  struct Link {
    Place from;
    Place to;
    Cost weight = 0;

    auto operator<=>(const Link&) const = default;
  };

  struct Change {
    std::int64_t step;
    /// `close`, `open` or `set`.
    std::string kind;
    Link site;

    auto operator<=>(const Change&) const = default;
  };

  /// The parts of a case's experiment file that its kind of problem may amend, as YAML.
  struct Sections {
    /// The entries of the mapping `problem`, with commas between them.
    std::string problem;
    /// The value of the scenario's key `queries`.
    std::string queries;
  };

  /// A case on a grid has its rows of terrain letters and its movement rules.
  std::vector<std::string> rows{};
  Given rules{};
  /// A case on a graph has arcs, and may have coordinates. Its nodes are those that an arc, a query
  /// or a change names.
  std::vector<Link> arcs{};
  std::map<Place, Place> coordinates{};

  std::vector<Link> queries{};
  std::int64_t passes = 1;
  Given problem{};
  std::vector<Change> script{};
  /// The algorithm's name and options. An option that takes a file has the value `table_file`.
  Given algorithm{};
  std::map<Place, Cost> table{};

  static constexpr const char* table_file = "the table";

  bool operator==(const TestCase&) const = default;

  [[nodiscard]] bool is_grid() const { return !rows.empty(); }
  [[nodiscard]] bool uses_table() const;

  /// A place as an experiment file has it: a cell as "[x, y]", or a node's id.
  [[nodiscard]] std::string text_of(Place place) const;

  /// All cells, or all nodes.
  [[nodiscard]] std::set<Place> places() const;

  /// Moves the arcs, queries, changes, coordinates and table values to new places, and drops those
  /// for which `new_place` returns nothing. A grid's rows stay as they are.
  void move_places(const std::function<std::optional<Place>(Place)>& new_place);

  /// The text of the file that `table_file` stands for.
  [[nodiscard]] std::string table_text() const;

  /// A change as an entry of a script.
  [[nodiscard]] std::string text_of(const Change& change) const;
};

}  // namespace waymark
