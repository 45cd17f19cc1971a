#pragma once

#include <cstdint>
#include <string>

namespace waymark {

/// What a column of a result file holds. The manifest lists the columns of every file in this
/// form, and reports know them from there alone.
struct Column {
  enum class Role : std::uint8_t {
    /// The column identifies the row, as `setting` and `algorithm` do.
    key,
    /// The column has one value for a query, whichever algorithm ran, as `optimal_cost` does.
    query,
    status,
    /// The column describes the answer itself, as `cost` does.
    answer,
    /// The column measures the work that the answer took, or its quality, as `gap` does.
    measure,
    /// The column repeats a value from the experiment file.
    parameter,
    /// The column is text for the reader, and may differ between runs that agree.
    remark
  };
  /// A `cost` is in the map's unit. A `share` is a fraction of 1, a `ratio` is a multiple of
  /// another value, and an `indicator` is 0 or 1.
  enum class Unit : std::uint8_t { none, cost, ns, bytes, share, ratio, indicator };
  /// The scale of the column's axis in a figure. `automatic` chooses one to suit the values.
  enum class Scale : std::uint8_t { log, linear, automatic };
  /// Which value of the column a table marks in bold.
  enum class Best : std::uint8_t { least, most, neither };

  std::string name;
  Role role = Role::measure;
  Unit unit = Unit::none;

  /// The column's names in a report: in the report's settings, on an axis, and as a table heading.
  /// Any that is empty is derived from `name`.
  std::string metric{};
  std::string title{};
  std::string heading{};
  Scale scale = Scale::log;
  Best best = Best::least;

  /// If a metric has this heading, the table that a run prints at its end shows the metric's mean.
  std::string terminal_heading{};
};

}  // namespace waymark
