#include "harness/problems/replanning/episode_metrics.hpp"

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "algorithms/maps/map_text.hpp"
#include "harness/model/result_columns.hpp"
#include "harness/problems/replanning/episode.hpp"

namespace waymark {
namespace {

using Nanoseconds = std::optional<std::int64_t>;

// One row of replans.csv.
struct ListedReplan : ReplanRecord {
  std::size_t number;
  const AnyMap* map;
  Cost optimal_cost;
  Nanoseconds time;
};

CsvTable<ListedReplan> make_replan_table() {
  using Role = Column::Role;
  CsvTable<ListedReplan> table;
  table.add({"replan", Role::key}, &ListedReplan::number);
  table.add({"step"}, &ListedReplan::step);
  table.add({"agent"}, [](auto& each) { return IdCell{id_text(*each.map, each.agent)}; });
  table.add({"changed_arcs"}, &ListedReplan::changed_arcs);
  table.add({"cost", Role::answer, Column::Unit::cost},
            [](auto& each) { return CostInUnit{each.cost, unit_of(*each.map)}; });
  table.add({"optimal_cost", Role::answer, Column::Unit::cost},
            [](auto& each) { return CostInUnit{each.optimal_cost, unit_of(*each.map)}; });
  for (const auto& [column, member] : count_columns())
    table.add({column.name}, [which = member](auto& each) { return each.counters.*which; });
  table.add({"percolates"}, [](auto& each) { return each.counters.percolates; });
  table.add({"time_ns", Role::measure, Column::Unit::ns}, &ListedReplan::time);
  return table;
}

// The episode of the checking pass, with the times of its searches in each timed pass.
class EpisodeMetrics final : public ExtraMetrics {
 public:
  EpisodeMetrics(Episode checked, bool writes_nodes) : checked_(std::move(checked)) {
    const Path trail = std::exchange(checked_.trail, {});
    if (writes_nodes) written_paths.add(trail, checked_.travelled);
  }

  /// Adds the times of a timed pass. Returns false if its episode differs from the checked one.
  bool add_pass(Episode timed) {
    if (timed.replans != checked_.replans || timed.steps != checked_.steps ||
        timed.verdict.status != checked_.verdict.status) {
      return false;
    }
    passes_.push_back(std::move(timed.times));
    return true;
  }

  [[nodiscard]] std::int64_t first_expansions() const {
    return checked_.replans[0].counters.expansions;
  }
  [[nodiscard]] std::int64_t repair_expansions() const {
    return checked_.work().expansions - first_expansions();
  }
  [[nodiscard]] std::size_t replans() const { return checked_.replans.size() - 1; }
  [[nodiscard]] std::int64_t steps() const { return checked_.steps; }
  [[nodiscard]] std::int64_t blockages() const { return checked_.blockages; }
  [[nodiscard]] std::optional<std::int64_t> percolates() const {
    return checked_.work().percolates;
  }
  [[nodiscard]] Nanoseconds first_time() const { return time_of(0); }

  [[nodiscard]] Nanoseconds repair_time() const {
    std::int64_t sum = 0;
    for (std::size_t search = 1; search <= replans(); ++search) sum += time_of(search).value_or(0);
    return passes_.empty() ? Nanoseconds() : sum;
  }

  [[nodiscard]] Nanoseconds slowest_replan() const {
    Nanoseconds slowest;
    for (std::size_t search = 1; search <= replans(); ++search)
      slowest = std::max(slowest, time_of(search));
    return slowest;
  }

  [[nodiscard]] std::vector<std::string> details(const AnyMap& map) const override {
    static const CsvTable<ListedReplan> table = make_replan_table();
    std::vector<std::string> rows;
    for (std::size_t search = 0; search <= replans(); ++search) {
      rows.push_back(table.cells_of({checked_.replans[search], search, &map,
                                     checked_.optimal_costs[search], time_of(search)}));
    }
    return rows;
  }

 private:
  [[nodiscard]] Nanoseconds time_of(std::size_t search) const {
    std::vector<std::chrono::nanoseconds> times(passes_.size());
    std::ranges::transform(passes_, times.begin(), [&](const auto& pass) { return pass[search]; });
    return median_ns(std::move(times));
  }

  Episode checked_;
  std::vector<std::vector<std::chrono::nanoseconds>> passes_;
};

class EpisodeValidator final : public Validator {
 public:
  explicit EpisodeValidator(bool writes_nodes) : writes_nodes_(writes_nodes) {}

  Verdict validate(const Task& /*task*/, const Applicability& /*applicability*/,
                   const ReportedResult& /*result*/, ByteReader payload,
                   std::unique_ptr<ExtraMetrics>& extra) override {
    auto episode = deserialized<Episode>(payload);
    Verdict verdict = episode.verdict;
    if (!extra) {
      extra = std::make_unique<EpisodeMetrics>(std::move(episode), writes_nodes_);
    } else if (!dynamic_cast<EpisodeMetrics&>(*extra).add_pass(std::move(episode))) {
      verdict = {.status = Status::wrong, .note = "two passes disagree on the moves or the plans"};
    }
    return verdict;
  }

 private:
  bool writes_nodes_;
};

}  // namespace

std::unique_ptr<Validator> episode_validator(bool writes_nodes) {
  return std::make_unique<EpisodeValidator>(writes_nodes);
}

std::vector<Metric> episode_metrics() {
  constexpr auto ns = Column::Unit::ns;
  return {{{.name = "first_expansions", .terminal_heading = "in first search"},
           &EpisodeMetrics::first_expansions},
          {{.name = "repair_expansions",
            .metric = "repairs",
            .title = "Expansions after the first search",
            .terminal_heading = "in repairs"},
           &EpisodeMetrics::repair_expansions},
          {{.name = "replans",
            .title = "Replans per episode",
            .best = Column::Best::neither,
            .terminal_heading = "replans"},
           &EpisodeMetrics::replans},
          {{"steps"}, &EpisodeMetrics::steps},
          {{"blockages"}, &EpisodeMetrics::blockages},
          {{.name = "first_time_ns", .unit = ns}, &EpisodeMetrics::first_time},
          {{.name = "repair_time_ns", .unit = ns}, &EpisodeMetrics::repair_time},
          {{.name = "slowest_replan_ns", .unit = ns, .title = "Slowest replan of an episode"},
           &EpisodeMetrics::slowest_replan},
          {{"percolates"}, &EpisodeMetrics::percolates}};
}

DetailFile replan_details() { return {"replans.csv", make_replan_table().columns()}; }

}  // namespace waymark
