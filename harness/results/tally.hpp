#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "harness/results/batch.hpp"
#include "harness/run/plan.hpp"

namespace waymark {

/// A running mean.
struct Mean {
  double sum = 0;
  std::int64_t count = 0;

  void add(double value) {
    sum += value;
    ++count;
  }
  [[nodiscard]] std::optional<double> value() const {
    return count == 0 ? std::nullopt : std::optional(sum / static_cast<double>(count));
  }
};

/// One algorithm's means over some queries, and over the maps that those are on.
struct Means {
  /// The cost is in the map's unit.
  Mean cost;
  Mean expansions;
  Mean time_ns;
  double greatest_time_ns = 0;
  Mean gap;
  double greatest_gap = 0;
  /// A mean for each of `Experiment::metrics`. It is empty until a query has been added.
  std::vector<Mean> metrics;
  /// The baseline's means on the same queries. Its times are from the same passes.
  Mean baseline_time_ns;
  Mean baseline_expansions;
  Mean preparation_ns;
  std::int64_t prepared_bytes = 0;
  std::int64_t bytes = 0;

  [[nodiscard]] std::int64_t queries() const { return time_ns.count; }
  [[nodiscard]] std::optional<double> slowest_ns() const {
    return queries() > 0 ? std::optional(greatest_time_ns) : std::nullopt;
  }
  [[nodiscard]] std::optional<double> metric(std::size_t index) const {
    return index < metrics.size() ? metrics[index].value() : std::nullopt;
  }
  [[nodiscard]] std::optional<double> ns_per_expansion() const;

  /// These have no value unless the baseline answered all of the queries.
  [[nodiscard]] std::optional<double> baseline_ns() const;
  [[nodiscard]] std::optional<double> speedup() const;
  [[nodiscard]] std::optional<double> expansion_time_ratio() const;
  /// How many of the baseline's queries take as long as the preparation.
  [[nodiscard]] std::optional<double> preparation_queries() const;
};

/// What one algorithm did in one setting.
struct Tally {
  std::int64_t maps = 0;
  std::array<std::int64_t, status_names.size()> statuses{};
  std::int64_t data_faults = 0;
  std::int64_t reused_preparations = 0;
  /// The means over the queries that every algorithm answered, ignoring algorithms that answered
  /// none in the setting. Only these means can be compared between algorithms.
  Means compared;
  /// The means over all queries that this algorithm answered.
  Means own;

  [[nodiscard]] std::int64_t count(Status status) const {
    return statuses[static_cast<std::size_t>(status)];
  }
  [[nodiscard]] std::int64_t queries() const;
  [[nodiscard]] std::int64_t valid() const { return queries() - count(Status::invalid_query); }
  [[nodiscard]] std::int64_t answered() const {
    return count(Status::solved) + count(Status::unreachable);
  }
  [[nodiscard]] std::int64_t faults() const {
    return count(Status::wrong) + count(Status::crashed);
  }
};

/// One algorithm's preparation and memory on one map.
struct MapCosts {
  std::optional<Preparation> preparation;
  std::int64_t bytes = 0;
  bool has_rows = false;
  bool has_answered = false;
};

/// The results of one setting, over all its maps.
struct SettingSummary {
  const Setting* setting;
  std::vector<const PlannedMap*> maps{};
  /// A tally for each algorithm.
  std::vector<Tally> tallies{};
  /// How many queries at least one algorithm answered.
  std::int64_t answered_by_any = 0;
  Contention contention{};

  /// Whether an algorithm answered every query that any algorithm did.
  [[nodiscard]] bool is_complete(std::size_t config_index) const {
    return tallies[config_index].answered() == answered_by_any;
  }

  /// Whether any algorithm answered some queries, but fewer than `answered_by_any`.
  [[nodiscard]] bool has_incomplete() const {
    return std::ranges::any_of(tallies, [&](const Tally& tally) {
      return tally.answered() > 0 && tally.answered() < answered_by_any;
    });
  }
};

/// Adds up the rows of one setting, a map at a time.
class SettingTally {
 public:
  /// `takes_part` says for each algorithm whether it answered any query of the setting.
  SettingTally(const Experiment& experiment, const Setting& setting, std::vector<bool> takes_part);

  void add(const QueryFacts& query, std::span<const SavedRow> rows);

  /// Ends the map whose rows have been added, and returns each algorithm's costs on it.
  std::vector<MapCosts> end_map(const PlannedMap& planned);

  SettingSummary result() && { return std::move(summary_); }

 private:
  const Experiment* experiment_;
  std::vector<bool> takes_part_;
  SettingSummary summary_;
  std::vector<MapCosts> on_this_map_;
  bool has_compared_on_this_map_ = false;
};

}  // namespace waymark
