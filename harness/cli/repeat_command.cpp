#include <algorithm>

#include "harness/cli/finish_run.hpp"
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
      "waymark repeat FILE [--setting TITLE] [--map NAME] --query N [--algorithm LABEL] "
      "[--with-others]";
  auto line = CommandLine::parse(
      arguments, usage,
      "Runs one row of the experiment in FILE again, and writes nothing.\n"
      "The flags take the row's values in the columns of results.csv with their names.",
      {{"setting", "TITLE", "the scenario, with its swept values"},
       {"map", "NAME", "one of its maps"},
       {"query", "N", "one of that map's queries"},
       {"algorithm", "LABEL", "one of the algorithms"},
       {"with-others", "", "run the map's other queries too, which may leave state behind"},
       {"data", "DIR", "where relative paths start; by default the folder of FILE"}});
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1 || !line->has("query"))
    throw InputError("repeat takes one experiment file, and --query\nusage: " + usage);
  const std::int64_t position =
      line->take(std::vector<Option>{{"query", IntegerRange{0, max_tasks}, "", ""}})
          .integer("query");

  Experiment experiment = experiment_in(line->operands[0], *line);
  keep_named(experiment.settings, *line, "setting", &Setting::title);
  keep_named(experiment.settings[0].workloads, *line, "map", &Workload::map_name);
  keep_named(experiment.algorithms, *line, "algorithm", &AlgorithmConfig::label);
  experiment.algorithms[0].baseline = 0;
  experiment.pictures.emplace();
  Plan plan = make_plan(experiment, ignore_progress);
  const AnyMap map = plan.map_of(0);
  const bool is_alone = !line->has("with-others");
  const std::vector<Task> tasks =
      tasks_around(position, is_alone ? 1 : BlockRequest::most_tasks, plan.maps[0], map);
  const auto place =
      static_cast<std::size_t>(std::ranges::find(tasks, position, &Task::position) - tasks.begin());

  const ScratchFolder scratch;
  const Measurement measurement = measure(experiment, plan.maps[0], map, tasks, scratch.path(),
                                          is_alone ? WarmUp::own_tasks : WarmUp::random_queries);
  fmt::print("{}", answer_table(experiment, measurement, place));
  const Status status = measurement.map_results[0].outcomes[place].verdict.status;
  if (is_alone && is_answered(status))
    fmt::print("If it went wrong in a run, earlier queries may be the cause: add --with-others.\n");
  return is_fault(status) ? ExitStatus::algorithm_fault : ExitStatus::done;
}

}  // namespace waymark
