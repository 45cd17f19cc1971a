#include "harness/schedule/job.hpp"

#include <algorithm>
#include <fstream>
#include <map>

#include "harness/run/cached_tasks.hpp"
#include "harness/run/measure.hpp"
#include "harness/run/reference_costs.hpp"

namespace waymark {
namespace {

// Tasks are measured in groups, so that only about this many rows are in memory at once.
constexpr std::size_t rows_in_a_group = 16'384;
// The reference solves a whole group before any row is saved, so groups are smaller on a large map.
constexpr std::size_t nodes_searched_for_a_group = std::size_t{1} << 31;

bool is_whole(const QueryRange& range) {
  return range.first == 0 && range.end == QueryRange::open_end;
}

class Job {
 public:
  Job(const RunContext& context, OnJobProgress on_progress)
      : context_(&context),
        on_progress_(std::move(on_progress)),
        journal_(context.folder->journal_writer()) {}

  void run(const QueryRange& range) {
    on_progress_(effort_done_, range.map_index);
    enter(range);
    if (!is_whole(range)) share_failed_preparations();
    const std::size_t group_size =
        std::clamp<std::size_t>(std::min(rows_in_a_group / range_.configs.size(),
                                         nodes_searched_for_a_group / planned().nodes),
                                64, BlockRequest::most_tasks);
    std::vector<Task> group;
    std::int64_t index = 0;
    const auto gather = [&](const Task& task) {
      if (index++ < range.first) return true;
      if (group.size() == group_size) measure_group(std::exchange(group, {}), /*is_last=*/false);
      group.push_back(task);
      return index < range.end;
    };
    for_each_task(planned(), run_->measurement().map, gather, ignore_progress);
    measure_group(std::move(group), /*is_last=*/true);
    effort_done_ += effort_of(*context_->plan, std::span(&range, 1));
    if (is_whole(range)) {
      leave_whole_map();
    } else {
      share_failed_preparations();
    }
  }

  [[nodiscard]] std::int64_t faults() const { return faults_; }

 private:
  [[nodiscard]] const PlannedMap& planned() const { return context_->plan->maps[range_.map_index]; }

  // Starts on a query range. The workers of the last range are kept if its map and algorithms are
  // the same.
  void enter(QueryRange range) {
    const PlannedMap& next = context_->plan->maps[range.map_index];
    range.configs = context_->experiment->with_baselines(range.configs);
    std::erase_if(range.configs, [&](std::size_t index) {
      return !next.applicability(index).skip_reason.empty();
    });
    if (!run_ || range.map_index != range_.map_index || range.configs != range_.configs) {
      run_.reset();
      run_ = std::make_unique<MapRun>(*context_->experiment, next,
                                      context_->plan->map_of(range.map_index), range.configs,
                                      context_->folder->table_folder(next));
    }
    range_ = std::move(range);
    saved_until_ = range_.first;
  }

  // Jobs tell each other of a failed preparation, because repeating it may take the whole time
  // limit.
  void share_failed_preparations() {
    for (const std::size_t index : range_.configs) {
      const std::filesystem::path file = context_->folder->failure_file(range_.map_index, index);
      std::optional<Verdict>& verdict = run_->measurement().map_results[index].failed_preparation;
      if (std::ifstream in(file); in && !verdict) {
        if (auto shared = deserialized<Verdict>(in); in) verdict = std::move(shared);
      } else if (verdict && !in) {
        std::filesystem::create_directories(file.parent_path());
        std::ofstream out(file);
        serialize(out, *verdict);
      }
    }
  }

  // Tables that no other job can need are removed at once, because they may be large.
  void leave_whole_map() {
    run_.reset();
    const std::string map = planned().map_digest();
    if (++uses_of_tables_[map] < planned().uses_of_its_tables) return;
    uses_of_tables_.erase(map);
    std::filesystem::remove_all(context_->folder->table_folder(planned()));
  }

  void measure_group(std::vector<Task> tasks, bool is_last) {
    const std::size_t count = tasks.size();
    // The reference takes about as long as two passes of an algorithm.
    const double reference_share =
        2 /
        static_cast<double>(2 + (context_->experiment->repetitions * std::ssize(range_.configs)));
    const auto progress_from = [&, before = saved_until_ - range_.first](double start,
                                                                         double span) {
      return [=, this](double share) {
        const double queries =
            static_cast<double>(before) + ((start + (span * share)) * static_cast<double>(count));
        on_progress_(effort_done_ + (queries * static_cast<double>(planned().nodes)),
                     range_.map_index);
      };
    };

    solve_by_reference(planned(), run_->measurement().map, tasks, UseCache::yes,
                       progress_from(0, reference_share));
    run_->measure(
        std::move(tasks), WarmUp::random_queries,
        [&](std::size_t first, std::size_t end) { save(first, end, is_last && end == count); },
        progress_from(reference_share, 1 - reference_share));
    if (count == 0) save(0, 0, is_last);
  }

  void save(std::size_t first, std::size_t end, bool is_last) {
    Measurement& measurement = run_->measurement();
    const Batch batch = Batch::of(*context_->experiment, measurement, range_.configs, first, end);
    const std::int64_t until = saved_until_ + std::ssize(batch.queries);
    journal_.add(
        {.map_index = range_.map_index, .first = saved_until_, .end = is_last ? range_.end : until},
        batch, context_->shard.count);
    saved_until_ = until;
    for (const Batch::Part& part : batch.parts) {
      for (std::size_t task = first; task < end; ++task)
        measurement.map_results[part.config_index].outcomes[task].extra.reset();
      note_failures(batch, part);
    }
  }

  void note_failures(const Batch& batch, const Batch::Part& part) {
    faults_ +=
        std::ranges::count_if(part.rows, [](const Row& row) { return is_fault(row.status()); });
    const auto first = std::ranges::find_if(part.rows, [](const Row& row) {
      return is_fault(row.status()) || is_over_a_limit(row.status());
    });
    if (first == part.rows.end()) return;
    context_->on_failure(planned(), part.config_index,
                         batch.queries[static_cast<std::size_t>(first - part.rows.begin())],
                         *first);
  }

  const RunContext* context_;
  OnJobProgress on_progress_;
  JournalWriter journal_;
  /// The current query range, whose `configs` include the baselines.
  QueryRange range_{};
  std::int64_t saved_until_ = 0;
  std::unique_ptr<MapRun> run_;
  double effort_done_ = 0;
  std::int64_t faults_ = 0;
  std::map<std::string, std::size_t> uses_of_tables_;
};

}  // namespace

std::int64_t run_job(const RunContext& context, const Work& work,
                     const OnJobProgress& on_progress) {
  Job job(context, on_progress);
  for (const QueryRange& range : work) job.run(range);
  return job.faults();
}

}  // namespace waymark
