#include "harness/terminal/totals_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "harness/terminal/text_table.hpp"

namespace waymark {
namespace {

std::string in_queries(double count) { return three_digits(count) + " queries"; }

// One algorithm's means in each of some settings.
using MeansBySetting = std::vector<const Means*>;

// Returns nothing unless the ratio has a value in every setting.
std::optional<double> geometric_mean(const MeansBySetting& settings,
                                     std::optional<double> (Means::*ratio)() const) {
  Mean logarithm;
  for (const Means* means : settings) {
    const std::optional<double> value = (means->*ratio)();
    if (!value) return std::nullopt;
    logarithm.add(std::log(*value));
  }
  return logarithm.count > 0 ? std::optional(std::exp(logarithm.value().value_or(0)))
                             : std::nullopt;
}

// `means_of` returns an empty list for an algorithm that does not belong under this heading.
void add_totals(std::vector<TextRow>& rows, const Experiment& experiment,
                const std::string& heading,
                const std::function<MeansBySetting(std::size_t config_index)>& means_of) {
  std::vector<TextRow> own{{heading}};
  for (std::size_t index = 0; index < experiment.algorithms.size(); ++index) {
    const AlgorithmConfig& config = experiment.algorithms[index];
    const MeansBySetting settings = means_of(index);
    const std::optional<double> speedup = geometric_mean(settings, &Means::speedup);
    if (config.baseline == index || !speedup) continue;
    std::int64_t queries = 0;
    for (const Means* means : settings) queries += means->queries();
    own.push_back({fmt::format("  {}", config.label), std::to_string(queries), times(*speedup),
                   or_dash(geometric_mean(settings, &Means::expansion_time_ratio), times),
                   or_dash(geometric_mean(settings, &Means::preparation_queries), in_queries),
                   experiment.algorithms[config.baseline].label});
  }
  if (own.size() > 1) std::ranges::move(own, std::back_inserter(rows));
}

// The settings in which every algorithm has a speed-up, ignoring algorithms that have none
// anywhere.
std::vector<const SettingSummary*> shared_settings(const std::vector<SettingSummary>& summaries) {
  std::vector<const SettingSummary*> shared;
  shared.reserve(summaries.size());
  for (const SettingSummary& summary : summaries) shared.push_back(&summary);
  for (std::size_t index = 0; index < summaries[0].tallies.size(); ++index) {
    const auto has_one = [&](const SettingSummary& summary) {
      return summary.tallies[index].compared.speedup().has_value();
    };
    if (std::ranges::any_of(summaries, has_one))
      std::erase_if(shared, [&](const SettingSummary* summary) { return !has_one(*summary); });
  }
  return shared;
}

}  // namespace

// Totals can be compared only if they cover the same queries. So if any algorithm missed a query,
// one block covers the queries that all answered, and another has the algorithms that missed none.
std::string totals_table(const Experiment& experiment,
                         const std::vector<SettingSummary>& summaries) {
  std::vector<TextRow> rows{
      {"", "compared", "speed-up", "time per expansion", "preparation", "against"}};
  const std::vector<const SettingSummary*> shared = shared_settings(summaries);
  const bool has_all_queries = shared.size() == summaries.size() &&
                               std::ranges::none_of(summaries, &SettingSummary::has_incomplete);
  if (!has_all_queries) {
    add_totals(
        rows, experiment,
        fmt::format("Geometric mean over {} of {} settings, on the queries that all answered",
                    shared.size(), summaries.size()),
        [&](std::size_t config_index) {
          MeansBySetting means;
          for (const SettingSummary* summary : shared)
            means.push_back(&summary->tallies[config_index].compared);
          return means;
        });
  }
  add_totals(rows, experiment, "Geometric mean over all settings", [&](std::size_t config_index) {
    MeansBySetting means;
    for (const SettingSummary& summary : summaries) {
      if (!summary.is_complete(config_index)) return MeansBySetting{};
      means.push_back(&summary.tallies[config_index].own);
    }
    return means;
  });
  return rows.size() > 1 ? fmt::format("\n{}", aligned(rows)) : "";
}

}  // namespace waymark
