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

/// One contender's means over some queries, and over the maps that those are on.
struct Means {
  /// In the map's unit.
  Mean cost;
  Mean expansions;
  Mean time_ns;
  double greatest_time_ns = 0;
  Mean gap;
  double greatest_gap = 0;
  /// One for each of `Experiment::metrics`, once a query has been added.
  std::vector<Mean> metrics;
  /// The baseline's, on the same queries and in the same passes.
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

/// What one contender did in one setting.
struct Tally {
  std::int64_t maps = 0;
  std::array<std::int64_t, status_names.size()> statuses{};
  std::int64_t data_faults = 0;
  std::int64_t reused_preparations = 0;
  /// Over the queries that every contender answered, but for contenders that answered none in the
  /// setting. These are the means that may stand side by side.
  Means compared;
  /// Over all queries that this contender answered.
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

/// What one contender took on one map, apart from its queries.
struct MapCosts {
  std::optional<Preparation> preparation;
  std::int64_t bytes = 0;
  bool has_rows = false;
  bool has_answered = false;
};

/// The results of one sweep point, over all its maps.
struct SettingSummary {
  const Setting* setting;
  std::vector<const PlannedMap*> maps{};
  /// One for each contender.
  std::vector<Tally> tallies{};
  /// How many queries any contender answered.
  std::int64_t answered_by_any = 0;
  Contention contention{};

  /// Whether a contender answered every query that any did.
  [[nodiscard]] bool is_complete(std::size_t config) const {
    return tallies[config].answered() == answered_by_any;
  }

  /// Whether an algorithm answered some of those queries, but not all.
  [[nodiscard]] bool has_incomplete() const {
    return std::ranges::any_of(tallies, [&](const Tally& tally) {
      return tally.answered() > 0 && tally.answered() < answered_by_any;
    });
  }
};

/// Adds up the rows of one sweep point, a map at a time.
class SettingTally {
 public:
  /// `takes_part` says for each contender whether it answered any query of the point.
  SettingTally(const Experiment& experiment, const Setting& setting, std::vector<bool> takes_part);

  void add(const QueryFacts& query, std::span<const SavedRow> rows);

  /// Ends the map whose rows have been added, and returns each contender's costs on it.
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
