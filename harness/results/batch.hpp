#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "harness/run/measurement.hpp"

namespace waymark {

/// The rows of some algorithms for a range of one map's queries, all from one machine. This is all
/// that the result files need of a `Measurement`, and it is what the journal stores.
struct Batch {
  /// One algorithm's rows, with its preparation, memory and warnings on the map.
  struct Part {
    /// The index of the algorithm. It is not serialized, because adding algorithms may change it.
    std::size_t config_index;
    std::optional<Preparation> preparation;
    std::int64_t bytes;
    Contention contention;
    std::vector<std::string> warnings;
    std::vector<Row> rows;

    friend auto fields(Part& self) {
      return std::tie(self.preparation, self.bytes, self.contention, self.warnings, self.rows);
    }
  };

  std::string host;
  std::string cpu;
  Cost unit = 1;
  std::string unit_name;
  std::vector<QueryFacts> queries;
  std::vector<Part> parts;

  /// Makes the rows of the algorithms in `configs`, for the tasks from `first` up to `end`.
  static Batch of(const Experiment& experiment, const Measurement& measurement,
                  std::span<const std::size_t> configs, std::size_t first, std::size_t end);

  friend auto fields(Batch& self) {
    return std::tie(self.host, self.cpu, self.unit, self.unit_name, self.queries, self.parts);
  }
};

/// A row with its part and its batch. All are null if the algorithm did not run on the query.
struct SavedRow {
  const Batch* batch = nullptr;
  const Batch::Part* part = nullptr;
  const Row* row = nullptr;
  /// An addition is a later run that adds algorithms to a result folder, or redoes some. This is 0
  /// if the row is from the passes that first ran its query, and otherwise the number of the
  /// addition. Rows with the same number were timed side by side.
  std::size_t addition = 0;

  [[nodiscard]] bool starts_its_part() const { return row != nullptr && row == part->rows.data(); }

  /// Another algorithm's row for the same query from the same passes, or null.
  [[nodiscard]] const Row* beside(std::size_t config_index) const;
};

}  // namespace waymark
