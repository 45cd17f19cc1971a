#include "harness/plugins/gppc.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "algorithms/core/algorithm.hpp"
#include "harness/system/processes.hpp"

namespace waymark {
namespace {

constexpr std::int64_t longest_side = std::numeric_limits<std::int16_t>::max();
constexpr int out_of_memory_status = 99;

// Runs a competition entry as a `Solver`. A process can have only one, because it changes the
// working folder, silences standard output and uses the entry's global variables.
class EntrySolver final : public Solver {
 public:
  EntrySolver(const GppcEntry& entry, const Setup& setup)
      : entry_(entry),
        grid_(std::get<Grid>(setup.map)),
        file_("index_data/" + entry.own_name() + "-map") {
    for (std::int64_t y = 0; y < grid_.height(); ++y) {
      for (std::int64_t x = 0; x < grid_.width(); ++x)
        bits_.push_back(grid_.is_passable(grid_.node_of({x, y})));
    }
    const std::filesystem::path folder =
        setup.store == nullptr ? "" : setup.store->folder_beside(setup.map, entry.name);
    if (folder.empty()) throw std::logic_error("an entry runs only by itself, in an experiment");
    // The entry writes its own files. Sharing empty tables only records that those files are
    // complete, and how long they took to build.
    static_cast<void>(setup.shared(setup.map, entry.name, [&] {
      preprocess_in(folder);
      return Tables{};
    }));
    std::filesystem::current_path(folder);
    data_ = entry.prepare(bits_, width(), height(), file_);
  }

 private:
  [[nodiscard]] int width() const { return static_cast<int>(grid_.width()); }
  [[nodiscard]] int height() const { return static_cast<int>(grid_.height()); }

  // The competition's rules promise that preprocessing and searching run in different processes.
  void preprocess_in(const std::filesystem::path& folder) {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder / "index_data");
    const pid_t child = fork_child();
    if (child == 0) {
      try {
        std::filesystem::current_path(folder);
        entry_.preprocess(bits_, width(), height(), file_);
      } catch (const std::bad_alloc&) {
        std::_Exit(out_of_memory_status);
      } catch (...) {
        std::terminate();
      }
      // An entry may leave its files for the end of the program to close.
      static_cast<void>(std::fflush(nullptr));
      std::_Exit(EXIT_SUCCESS);
    }
    const int status = wait_for(child);
    if (WIFEXITED(status) && WEXITSTATUS(status) == out_of_memory_status) throw std::bad_alloc();
    if (status != 0) throw std::runtime_error("PreprocessMap " + ending_of(status));
  }

  [[nodiscard]] GppcWaypoint waypoint_of(Node node) const {
    const Cell cell = grid_.cell_of(node);
    return {.x = static_cast<std::int16_t>(cell.x), .y = static_cast<std::int16_t>(cell.y)};
  }

  void search(Query query, Answer& answer) override {
    entry_.find_path(data_, waypoint_of(query.source), waypoint_of(query.target), waypoints_);
    // An entry also returns an empty path when the source is the target.
    if (waypoints_.empty() && query.source == query.target)
      waypoints_.push_back(waypoint_of(query.source));
    if (waypoints_.empty()) return;
    answer.cost = 0;
    for (Cell last{}; const GppcWaypoint waypoint : waypoints_) {
      const Cell next{waypoint.x, waypoint.y};
      if (!grid_.contains(next)) {
        throw BrokenPromise(fmt::format("the waypoint [{}, {}] is off the map", next.x, next.y));
      }
      if (answer.path.empty()) {
        answer.path.push_back(grid_.node_of(next));
      } else {
        add_segment(last, next, answer);
      }
      last = next;
    }
  }

  void add_segment(Cell from, Cell to, Answer& answer) const {
    const Cell span{to.x - from.x, to.y - from.y};
    const std::int64_t moves = std::max(std::abs(span.x), std::abs(span.y));
    const bool is_diagonal = span.x != 0 && span.y != 0;
    if (is_diagonal && std::abs(span.x) != std::abs(span.y)) {
      throw BrokenPromise(
          fmt::format("the way from [{}, {}] to [{}, {}] is neither straight nor diagonal", from.x,
                      from.y, to.x, to.y));
    }
    const Cell step{std::clamp<std::int64_t>(span.x, -1, 1),
                    std::clamp<std::int64_t>(span.y, -1, 1)};
    for (std::int64_t move = 1; move <= moves; ++move)
      answer.path.push_back(grid_.node_of({from.x + (move * step.x), from.y + (move * step.y)}));
    answer.cost += moves * (is_diagonal ? octile_costs.diagonal : octile_costs.straight);
  }

  Silence quiet_{STDOUT_FILENO};
  GppcEntry entry_;
  Grid grid_;
  std::vector<bool> bits_;
  std::string file_;
  void* data_ = nullptr;
  std::vector<GppcWaypoint> waypoints_;
};

std::string skip_reason_for_an_entry(const Setup& setup) {
  if (setup.cheapest_map) return "it can be prepared only once, so its map cannot change";
  if (std::string skip_reason = skip_reason_unless_plain_grid(setup); !skip_reason.empty())
    return skip_reason;
  const Grid& grid = std::get<Grid>(setup.map);
  if (grid.rules().costs != octile_costs) return "it needs 'costs: octile'";
  if (std::max(grid.width(), grid.height()) > longest_side)
    return fmt::format("it needs a grid with sides of at most {} cells", longest_side);
  return "";
}

}  // namespace
}  // namespace waymark

bool register_gppc_entry(const GppcEntry& entry) {
  using namespace waymark;
  const Guarantee guarantee =
      entry.factor == 0 ? Guarantee::some_path() : Guarantee::within(entry.factor);
  const Algorithms::Entry registered({
      .name = entry.name,
      .summary = "An entry of the Grid-based Path Planning Competition",
      .promise = guarantee.describe(),
      .assess =
          [guarantee](const Setup& setup) {
            return Applicability{.guarantee = guarantee,
                                 .skip_reason = skip_reason_for_an_entry(setup)};
          },
      .prepare =
          [entry](const Setup& setup) { return std::make_unique<EntrySolver>(entry, setup); },
      .reports_counts = false,
  });
  return true;
}
