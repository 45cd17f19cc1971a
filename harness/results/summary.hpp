#pragma once

#include <cstddef>

#include "harness/model/result_columns.hpp"
#include "harness/results/tally.hpp"

namespace waymark {

/// What a row of `summary.csv` is made from.
struct SummaryRow : RowOwner {
  const SettingSummary* summary;
  /// The index of the algorithm in the experiment.
  std::size_t index;

  [[nodiscard]] const Tally& tally() const { return summary->tallies[index]; }
  [[nodiscard]] const Means& means() const { return tally().compared; }
};

/// The columns of `summary.csv`.
CsvTable<SummaryRow> summary_file_table(const Experiment& experiment);

}  // namespace waymark
