#include "harness/pictures/run_pictures.hpp"

#include <algorithm>
#include <cstdio>

#include "harness/pictures/picture.hpp"
#include "harness/results/succession.hpp"
#include "scenarios/formats/line_reader.hpp"

namespace waymark {
namespace {

constexpr std::size_t most_candidates = 4096;

struct Candidate {
  Task task;
  std::vector<std::optional<Status>> statuses;
};

// Returns the query that `request` names, or else a typical one: the query of median optimal cost
// in an evenly spaced sample of a few thousand.
std::optional<Candidate> query_for(const PictureRequest& request, const Journal& journal,
                                   std::size_t map_index) {
  std::vector<Candidate> sample;
  std::size_t every = 1;
  journal.for_each_query(map_index, [&, index = std::size_t{0}](
                                        const QueryFacts& query,
                                        std::span<const SavedRow> rows) mutable {
    if (request.query ? query.task.position != *request.query : index++ % every != 0) return;
    Candidate& candidate = sample.emplace_back(Candidate{query.task, {}});
    for (const SavedRow& saved : rows) {
      const bool has_answer = saved.row != nullptr && saved.row->result;
      candidate.statuses.push_back(has_answer ? std::optional(saved.row->status()) : std::nullopt);
    }
    if (sample.size() < 2 * most_candidates) return;
    for (std::size_t kept = 1; kept < most_candidates; ++kept)
      sample[kept] = std::move(sample[2 * kept]);
    sample.resize(most_candidates);
    every *= 2;
  });
  if (sample.empty()) return std::nullopt;
  const auto cost_of = [](const Candidate& each) {
    return each.task.optimal_cost.value_or(infinite_cost);
  };
  std::ranges::sort(sample, {}, [&](const Candidate& each) {
    return std::pair(cost_of(each), each.task.position);
  });
  const auto with_a_path = std::ranges::find(sample, infinite_cost, cost_of) - sample.begin();
  return sample[static_cast<std::size_t>(with_a_path / 2)];
}

// Restricts a picture to the newly added algorithms and their baselines, and gives it a name of its
// own. Returns false if it would show no new algorithm.
bool keep_new_configs(const Experiment& experiment, const Manifest& manifest,
                      PictureRequest& request, Candidate& query) {
  std::vector<std::size_t> added;
  for (std::size_t index = 0; index < experiment.algorithms.size(); ++index) {
    if (manifest.is_new(index) &&
        (request.configs.empty() || std::ranges::count(request.configs, index) > 0))
      added.push_back(index);
  }
  const std::vector<std::size_t> shown = experiment.with_baselines(added);
  for (std::size_t index = 0; index < query.statuses.size(); ++index) {
    if (std::ranges::count(shown, index) == 0) query.statuses[index].reset();
  }
  request.name += fmt::format(".{}", experiment.algorithms.size());
  return !added.empty();
}

}  // namespace

bool has_current_pictures(const Experiment& experiment, const ResultFolder& folder) {
  const std::filesystem::path record = folder.run_folder() / pictures_record;
  return std::filesystem::exists(record) && read_whole(record) == experiment.pictures_text;
}

void record_pictures(const Experiment& experiment, Plan& plan, const Journal& journal,
                     const ResultFolder& folder) {
  const bool is_addition = has_current_pictures(experiment, folder);
  if (!is_addition) {
    std::filesystem::remove(folder.run_folder() / pictures_record);
    std::filesystem::remove_all(folder.run_folder() / "recordings");
  } else if (!folder.manifest().is_addition() || folder.manifest().is_redo()) {
    return;
  }
  for (std::size_t index = 0; index < plan.maps.size(); ++index) {
    const PlannedMap& planned = plan.maps[index];
    for (PictureRequest request : planned.pictures) {
      std::optional<Candidate> query = query_for(request, journal, index);
      if (!query ||
          (is_addition && !keep_new_configs(experiment, folder.manifest(), request, *query)))
        continue;
      const Picture picture = record_picture(experiment, planned,
                                             {.map = plan.map_of(index),
                                              .tasks = {query->task},
                                              .place = 0,
                                              .statuses = query->statuses},
                                             request, folder.table_folder(planned));
      if (!picture.panels.empty())
        write_picture(picture, Motion::still, folder.run_folder() / "recordings" / request.name);
      if (experiment.pictures && !is_addition &&
          picture.panels.size() < std::max<std::size_t>(request.configs.size(), 1)) {
        fmt::print(
            stderr,
            "note: the picture {} {}: an algorithm must have answered its query to be in it\n",
            request.name, picture.panels.empty() ? "is not drawn" : "lacks a panel");
      }
    }
  }
  write_text(folder.run_folder() / pictures_record, experiment.pictures_text);
}

}  // namespace waymark
