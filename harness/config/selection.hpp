#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "harness/config/sections.hpp"
#include "scenarios/queries/sample.hpp"

namespace waymark {

inline constexpr std::string_view queries_prefix = "queries.";

/// Which of a map's queries are run: `first`, `every` and `limit` apply in turn, and then `sample`.
class Selection {
 public:
  /// Goes through a whole set of queries, the same way each time that it is called.
  using ForEachTask = std::function<void(const OnTask&)>;

  /// Reads the selection from `queries`. Fails on any other key that is not in `other_keys` or
  /// `other_options`.
  Selection(const Section& queries, std::vector<std::string> other_keys,
            std::span<const Option> other_options, SettingContext& context);

  [[nodiscard]] bool skips_some() const { return first_ > 0; }
  [[nodiscard]] bool samples() const { return sample_.has_value(); }

  /// Estimates how many of `available` queries are chosen. Fails if `first` leaves none.
  [[nodiscard]] std::int64_t count_of(std::int64_t available) const;

  /// Counts exactly how many queries `choose` passes on. Fails if `first` leaves none.
  [[nodiscard]] std::int64_t count_in(const ForEachTask& whole_set, std::uint64_t instance,
                                      const std::string& name) const;

  /// Passes on the chosen queries. `instance` and `name` tell the set from the scenario's others,
  /// so that each gets a sample of its own.
  void choose(const ForEachTask& whole_set, std::uint64_t instance, const std::string& name,
              const OnTask& on_task) const;

  /// Makes the workload for a set of queries that is cheap to load, and so is checked by loading
  /// it.
  template <class Load>
  [[nodiscard]] Workload workload(const MapSource& source, const std::string& name,
                                  Load load) const {
    const auto shared = std::make_shared<const std::pair<Selection, Load>>(*this, std::move(load));
    const auto set_on = [shared](const AnyMap& map) {
      return [&](const OnTask& on_task) { shared->second(map, on_task); };
    };
    return {.map_name = source.name,
            .instance = source.instance,
            .load_map = source.load,
            .for_each_task =
                [=, instance = source.instance](const AnyMap& map, const OnTask& on_task,
                                                const OnProgress&) {
                  shared->first.choose(set_on(map), instance, name, on_task);
                },
            .check_tasks =
                [=, instance = source.instance](const AnyMap& map) {
                  return shared->first.count_in(set_on(map), instance, name);
                },
            .credit = source.credit};
  }

 private:
  Location location_;
  std::uint64_t seed_;
  std::string scenario_;
  std::int64_t first_;
  std::int64_t every_;
  std::int64_t limit_;
  std::optional<SampleSize> sample_;
};

}  // namespace waymark
