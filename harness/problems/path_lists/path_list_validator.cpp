#include "harness/problems/path_lists/path_list_validator.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "algorithms/maps/scratch_array.hpp"
#include "harness/model/path_file.hpp"
#include "scenarios/reference/missing_path.hpp"
#include "scenarios/reference/overlaps.hpp"

namespace waymark {
namespace {

// This allows for the rounding of a bound such as 1.2, and of a ratio of two costs, to a double.
constexpr double bound_precision = 1e-12;

std::optional<double> stretch_of(Cost cost, Cost shortest) {
  if (cost == shortest) return 1;
  if (shortest == 0) return std::nullopt;
  return static_cast<double>(cost) / static_cast<double>(shortest);
}

// One row of paths.csv.
struct ListedPath {
  std::size_t rank;
  CostInUnit cost;
  std::optional<double> stretch;
  std::optional<double> overlap;
  std::size_t arcs;
  std::string nodes;
};

const CsvTable<ListedPath>& path_table() {
  static const auto table =
      CsvTable<ListedPath>()
          .add({"rank", Column::Role::key}, &ListedPath::rank)
          .add({"cost", Column::Role::answer, Column::Unit::cost}, &ListedPath::cost)
          .add({"stretch", Column::Role::measure, Column::Unit::ratio}, &ListedPath::stretch)
          .add({"overlap", Column::Role::measure, Column::Unit::share}, &ListedPath::overlap)
          .add({"arcs"}, &ListedPath::arcs)
          .add({"nodes", Column::Role::answer}, &ListedPath::nodes);
  return table;
}

// What the first pass over a query found. Later passes only have to repeat it.
struct CheckedList final : ExtraMetrics {
  Verdict verdict;
  std::size_t payload_hash = 0;
  std::size_t k = 0;
  Cost shortest = 0;
  /// The paths are kept only if all are legal and simple, and their nodes only if `writes_nodes`.
  PathList paths;
  std::vector<double> overlaps;
  std::vector<std::size_t> arcs;

  [[nodiscard]] std::size_t count() const { return paths.size(); }

  [[nodiscard]] std::optional<double> found_all() const {
    if (count() == 0 && shortest == infinite_cost) return std::nullopt;
    return count() == k ? 1 : 0;
  }

  [[nodiscard]] std::optional<double> max_stretch() const {
    return count() > 0 ? stretch_of(paths.costs.back(), shortest) : std::nullopt;
  }

  [[nodiscard]] std::optional<double> max_overlap() const {
    return count() > 1 ? std::optional(std::ranges::max(overlaps)) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> details(const AnyMap& map) const override {
    std::vector<std::string> rows;
    rows.reserve(count());
    for (std::size_t index = 0; index < count(); ++index) {
      rows.push_back(path_table().cells_of(
          {.rank = index + 1,
           .cost = {paths.costs[index], unit_of(map)},
           .stretch = stretch_of(paths.costs[index], shortest),
           .overlap = index == 0 ? std::nullopt : std::optional(overlaps[index]),
           .arcs = arcs[index],
           .nodes = paths.nodes.empty() ? "" : nodes_text(map, paths[index])}));
    }
    return rows;
  }
};

class PathListValidator final : public Validator {
 public:
  PathListValidator(AnyMap map, const PathListRules& rules)
      : map_(std::move(map)), rules_(rules), is_visited_(node_count(map_)) {}

  Verdict validate(const Task& task, const Applicability& applicability,
                   const ReportedResult& /*result*/, ByteReader payload,
                   std::unique_ptr<ExtraMetrics>& extra) override {
    const std::size_t hash = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(payload.rest().data()), payload.rest().size()});
    if (extra) {
      const auto& first = dynamic_cast<const CheckedList&>(*extra);
      return hash == first.payload_hash
                 ? first.verdict
                 : Verdict{Status::wrong, "two passes disagree on the paths"};
    }
    auto own = std::make_unique<CheckedList>();
    own->payload_hash = hash;
    own->k = rules_.k;
    own->shortest = task.optimal_cost.value_or(infinite_cost);
    own->verdict = check(task, applicability, deserialized<PathList>(payload), *own);
    const Verdict verdict = own->verdict;
    extra = std::move(own);
    return verdict;
  }

 private:
  static Verdict wrong_path(std::size_t index, std::string_view why) {
    return {Status::wrong, fmt::format("path {}: {}", index + 1, why)};
  }

  Verdict check(const Task& task, const Applicability& applicability, PathList paths,
                CheckedList& own) {
    if (paths.size() == 0) {
      return validate_path(map_, task.query, own.shortest, applicability.guarantee, {},
                           infinite_cost);
    }
    if (paths.size() > rules_.k) return {Status::wrong, "there are more than k paths"};
    for (std::size_t index = 0; index < paths.size(); ++index) {
      const Verdict alone =
          validate_path(map_, task.query, own.shortest,
                        index == 0 ? applicability.guarantee : Guarantee::some_path(), paths[index],
                        paths.costs[index]);
      if (alone.status != Status::solved) return wrong_path(index, alone.note);
      if (!is_simple(paths[index])) return wrong_path(index, "it visits a node twice");
    }
    own.overlaps = greatest_overlaps(map_, paths);
    for (std::size_t index = 0; index < paths.size(); ++index)
      own.arcs.push_back(without_copies(map_, paths[index]).size() - 1);
    Verdict verdict = check_order(paths);
    if (verdict.status == Status::solved && !applicability.finds_one_path) {
      verdict =
          rules_.bounds ? check_bounds(*rules_.bounds, paths, own) : check_complete(task, paths);
    }
    if (!rules_.writes_nodes) paths.nodes = Path();
    own.paths = std::move(paths);
    return verdict;
  }

  bool is_simple(std::span<const Node> path) {
    is_visited_.clear();
    return std::ranges::all_of(path, [&](Node node) {
      return !is_visited_.contains(node) && is_visited_.insert(node, true);
    });
  }

  static Verdict check_order(const PathList& paths) {
    std::vector<std::size_t> order(paths.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::ranges::lexicographical_compare,
                      [&](std::size_t index) { return paths[index]; });
    for (std::size_t index = 1; index < paths.size(); ++index) {
      if (paths.costs[index] < paths.costs[index - 1]) {
        return wrong_path(index, "it is cheaper than the one before");
      }
      if (std::ranges::equal(paths[order[index]], paths[order[index - 1]])) {
        const auto [first, second] = std::minmax(order[index - 1], order[index]);
        return wrong_path(second, fmt::format("it is path {} again", first + 1));
      }
    }
    return {Status::solved};
  }

  static Verdict check_bounds(PathListRules::Bounds bounds, const PathList& paths,
                              const CheckedList& own) {
    for (std::size_t index = 1; index < paths.size(); ++index) {
      const auto stretch = stretch_of(paths.costs[index], own.shortest);
      if (!stretch || *stretch > bounds.stretch + bound_precision) {
        return wrong_path(index, "its stretch is over the bound");
      }
      if (own.overlaps[index] > bounds.overlap + bound_precision) {
        return wrong_path(index, "its overlap is over the bound");
      }
    }
    return {Status::solved};
  }

  // Checks that no path is missing from the list. The search is skipped if a list with the same
  // costs has already passed for this query, because the paths are known to be distinct.
  Verdict check_complete(const Task& task, const PathList& paths) {
    std::vector<Cost>& complete = complete_costs_[task.position];
    if (complete == paths.costs) return {Status::solved};
    const Cost to_beat = paths.size() < rules_.k ? infinite_cost : paths.costs.back();
    if (const auto missing = missing_path_cost(map_, paths, to_beat)) {
      return {Status::wrong,
              fmt::format("a path of cost {} is missing",
                          static_cast<double>(*missing) / static_cast<double>(unit_of(map_)))};
    }
    complete = paths.costs;
    return {Status::solved};
  }

  AnyMap map_;
  PathListRules rules_;
  ScratchArray<bool> is_visited_;
  std::map<std::int64_t, std::vector<Cost>> complete_costs_;
};

}  // namespace

std::unique_ptr<Validator> path_list_validator(const AnyMap& map, const PathListRules& rules) {
  return std::make_unique<PathListValidator>(map, rules);
}

std::vector<Metric> path_list_metrics() {
  constexpr auto linear = Column::Scale::linear;
  return {{{.name = "paths",
            .role = Column::Role::answer,
            .title = "Paths found",
            .scale = linear,
            .best = Column::Best::most,
            .terminal_heading = "paths"},
           &CheckedList::count},
          {{.name = "found_all",
            .unit = Column::Unit::indicator,
            .title = "Queries with all k paths",
            .scale = linear,
            .best = Column::Best::most,
            .terminal_heading = "found all"},
           &CheckedList::found_all},
          {{.name = "max_stretch",
            .unit = Column::Unit::ratio,
            .title = "Greatest stretch",
            .heading = "Stretch",
            .scale = linear,
            .best = Column::Best::neither,
            .terminal_heading = "max stretch"},
           &CheckedList::max_stretch},
          {{.name = "max_overlap",
            .unit = Column::Unit::share,
            .title = "Greatest overlap",
            .heading = "Overlap",
            .scale = linear,
            .best = Column::Best::neither,
            .terminal_heading = "max overlap"},
           &CheckedList::max_overlap}};
}

DetailFile path_list_details() { return {path_file, path_table().columns()}; }

}  // namespace waymark
