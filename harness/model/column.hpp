#pragma once

#include <cstdint>
#include <string>

namespace waymark {

/// What a column of a result file holds. The manifest lists the columns of every file in this
/// form, and reports know them from there alone.
struct Column {
  enum class Role : std::uint8_t {
    /// It says which row this is, as `setting` and `algorithm` do.
    key,
    /// It has one value for a query, whichever algorithm ran, as `optimal_cost` does.
    query,
    status,
    /// It is a measure that describes the answer itself, as `cost` does.
    answer,
    /// It measures the work that the answer took, or another quality of it.
    measure,
    /// It repeats a value from the experiment file.
    parameter,
    /// It is text for the reader, which may differ between runs that agree.
    remark
  };
  /// A `cost` is in the map's unit. A `share` is a fraction of 1, and an `indicator` is 0 or 1.
  enum class Unit : std::uint8_t { none, cost, ns, bytes, share, indicator };
  /// The scale of its axis in a figure. `automatic` leaves that to the values.
  enum class Scale : std::uint8_t { log, linear, automatic };
  /// The end of its range that a table marks in bold.
  enum class Best : std::uint8_t { least, most, neither };

  std::string name;
  Role role = Role::measure;
  Unit unit = Unit::none;

  /// What a report calls it: in its settings, on an axis, and over a table's column. Each of these
  /// that is empty is made from the name.
  std::string metric{};
  std::string title{};
  std::string heading{};
  Scale scale = Scale::log;
  Best best = Best::least;

  /// If a problem's metric has this, the table that a run prints at its end shows its mean.
  std::string terminal_heading{};
};

}  // namespace waymark
