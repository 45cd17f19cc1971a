#include <algorithm>

#include "harness/cli/finish_run.hpp"
#include "harness/cli/search_files.hpp"
#include "harness/config/series.hpp"
#include "harness/run/cached_tasks.hpp"
#include "harness/terminal/summary_table.hpp"

namespace waymark {
namespace {

// Removes the apostrophe that `CsvRow::add` may have put in front of a text.
std::string unguarded(const std::string& text) {
  return text.substr(text.starts_with('\'') ? 1 : 0);
}

// Leaves only the item that a flag names. The flag is not needed if there is only one.
template <class Item, class Name>
void keep_named(std::vector<Item>& items, const CommandLine& line, const std::string& flag,
                Name name_of) {
  if (!line.has(flag) && items.size() > 1) throw InputError(fmt::format("--{} is needed", flag));
  if (!line.has(flag)) return;
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), name_of);
  auto place =
      static_cast<std::size_t>(std::ranges::find(names, line.flags.at(flag)) - names.begin());
  if (place == names.size()) place = find_word(flag, unguarded(line.flags.at(flag)), names);
  items = {items[place]};
}

// Leaves the algorithms that --algorithm names, in that order, or else all.
void keep_named_algorithms(Experiment& experiment, const CommandLine& line) {
  std::vector<AlgorithmConfig> kept;
  for (const std::string& given : line.values_of("algorithm")) {
    const bool is_label = std::ranges::count(experiment.labels(), given) > 0;
    for (const std::size_t index :
         configs_called("algorithm", is_label ? given : unguarded(given), experiment.algorithms)) {
      const AlgorithmConfig& config = experiment.algorithms[index];
      if (std::ranges::count(kept, config.label, &AlgorithmConfig::label) == 0)
        kept.push_back(config);
    }
  }
  if (!kept.empty()) experiment.algorithms = std::move(kept);
  for (AlgorithmConfig& config : experiment.algorithms) config.baseline = 0;
  if (line.has("picture") && experiment.algorithms.size() > PictureRequest::most_panels) {
    throw InputError(
        fmt::format("a picture has at most {} algorithms; choose them with --algorithm",
                    PictureRequest::most_panels));
  }
}

// Returns the group of `group_size` consecutive tasks that includes the query at `position`.
std::vector<Task> tasks_around(std::int64_t position, std::size_t group_size,
                               const PlannedMap& planned, const AnyMap& map) {
  std::vector<Task> group;
  bool is_found = false;
  const auto keep = [&](const Task& task) {
    if (group.size() == group_size) group.clear();
    group.push_back(task);
    is_found = is_found || task.position == position;
    return !is_found || group.size() < group_size;
  };
  for_each_task(planned, map, keep, ignore_progress);
  if (!is_found) throw InputError(fmt::format("no query {} is run on that map", position));
  return group;
}

}  // namespace

ExitStatus repeat_command(const Arguments& arguments) {
  const std::string usage =
      "waymark repeat FILE [--setting TITLE] [--map NAME] --query N [--algorithm LABEL]...\n"
      "                           [--with-others] [--picture FILE] [--trace FILE] [--geojson FILE]";
  std::vector<Flag> flags{
      {"setting", "TITLE", "the scenario, with its swept values"},
      {"map", "NAME", "one of its maps"},
      {"query", "N", "one of that map's queries"},
      {"algorithm", "LABEL", "an algorithm or a series; may be given many times; by default all",
       /*repeats=*/true},
      {"with-others", "", "run the map's other queries too, which may leave state behind"},
      {"data", "DIR", "where relative paths start; by default the folder of FILE"}};
  std::ranges::copy(SearchFiles::flags(), std::back_inserter(flags));
  auto line = CommandLine::parse(
      arguments, usage,
      "Runs one query of the experiment in FILE again, and changes no results.\n"
      "The flags take a row's values in the columns of results.csv with their names.",
      flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1 || !line->has("query"))
    throw InputError("repeat takes one experiment file, and --query\nusage: " + usage);
  const std::int64_t position =
      line->take(std::vector<Option>{{"query", IntegerRange{0, max_tasks}, "", ""}})
          .integer("query");

  Experiment experiment = experiment_in(line->operands[0], *line);
  keep_named(experiment.settings, *line, "setting", &Setting::title);
  keep_named(experiment.settings[0].workloads, *line, "map", &Workload::map_name);
  keep_named_algorithms(experiment, *line);
  const SearchFiles files(*line, experiment);
  Plan plan = make_plan(experiment, ignore_progress);
  const AnyMap map = plan.map_of(0);
  files.require_suitable(map);
  const bool is_alone = !line->has("with-others");
  const std::vector<Task> tasks =
      tasks_around(position, is_alone ? 1 : BlockRequest::most_tasks, plan.maps[0], map);
  const auto place =
      static_cast<std::size_t>(std::ranges::find(tasks, position, &Task::position) - tasks.begin());

  const ScratchFolder scratch;
  const Measurement measurement = measure(experiment, plan.maps[0], map, tasks, scratch.path(),
                                          is_alone ? WarmUp::own_tasks : WarmUp::random_queries);
  fmt::print("{}", answer_table(experiment, measurement, place));
  std::vector<Status> statuses;
  statuses.reserve(measurement.map_results.size());
  for (const MapResult& own : measurement.map_results)
    statuses.push_back(own.outcomes[place].verdict.status);
  ExitStatus status = ExitStatus::done;
  if (files.are_wanted()) {
    status =
        files.write(record_picture(experiment, plan.maps[0], PicturedQuery::of(measurement, place),
                                   files.request(), scratch.path()));
  } else if (is_alone && std::ranges::all_of(statuses, is_answered)) {
    fmt::print("If it went wrong in a run, earlier queries may be the cause: add --with-others.\n");
  }
  return std::ranges::any_of(statuses, is_fault) ? ExitStatus::algorithm_fault : status;
}

}  // namespace waymark
