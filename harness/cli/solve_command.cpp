#include <fmt/ranges.h>

#include "harness/cli/search_files.hpp"
#include "harness/cli/solve_experiment.hpp"
#include "harness/pictures/traces.hpp"
#include "harness/system/files.hpp"
#include "harness/terminal/summary_table.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_printed_path = 40;

std::string heading_of(const AnyMap& map, const Task& task) {
  std::string text = fmt::format("From {} to {}\n", name_of(map, task.query.source),
                                 name_of(map, task.query.target));
  for (const auto& [end, metres] :
       {std::pair("source", task.source_snap_metres), {"target", task.target_snap_metres}}) {
    if (metres) text += fmt::format("The {} is {:.0f} m from the place given.\n", end, *metres);
  }
  return text;
}

void print_paths(const Picture& picture, bool are_whole) {
  for (const Recording& panel : picture.panels) {
    const PathList& paths = panel.first.paths;
    for (std::size_t index = 0; index < paths.size(); ++index) {
      std::vector<std::string> names;
      for (const Node node : without_copies(picture.map, paths[index]))
        names.push_back(name_of(picture.map, node));
      if (!are_whole && names.size() > longest_printed_path) {
        names[4] = fmt::format("... {} more; --path lists them ...", names.size() - 8);
        names.erase(names.begin() + 5, names.end() - 4);
      }
      std::string which = paths.size() > 1 ? fmt::format(", route {}", index + 1) : "";
      if (picture.kind->pictures.has_replans) which = ", first plan";
      fmt::print("{}{}, cost {}: {}\n", panel.label, which,
                 cost_with_unit(picture.map, paths.costs[index]), fmt::join(names, " "));
    }
  }
}

}  // namespace

ExitStatus solve_command(const Arguments& arguments) {
  const std::string usage =
      "waymark solve MAP --from A --to B [--algorithm NAME]... [--picture FILE] [--trace FILE] "
      "[--geojson FILE]";
  std::vector<Flag> flags = query_flags();
  std::ranges::copy(SearchFiles::flags(), std::back_inserter(flags));
  flags.push_back({"path", "", "print long paths in full"});
  const auto line = CommandLine::parse(
      arguments, usage,
      "Answers one query with each algorithm, and checks the answers. MAP is a file in any of the\n"
      "formats of 'waymark list', or an experiment's map, as in '{generator: road, nodes: 4000}'.",
      flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) throw InputError("solve takes one map\nusage: " + usage);

  Experiment experiment = experiment_of(*line);
  const SearchFiles files(*line, experiment);
  Plan plan = make_plan(experiment, ignore_progress);
  for (const std::string& note : plan.warnings) fmt::print(stderr, "note: {}\n", note);

  const ScratchFolder scratch;
  const PlannedMap& planned = plan.maps[0];
  const AnyMap map = plan.map_of(0);
  files.require_suitable(map);
  const Measurement measurement =
      measure(experiment, planned, map, planned.workload->all_tasks(map), scratch.path());
  for (std::size_t index = 0; const MapResult& map_result : measurement.map_results) {
    for (const std::string& warning : map_result.warnings)
      fmt::print(stderr, "note: {}: {}\n", experiment.algorithms[index].label, warning);
    ++index;
  }
  const Picture picture = record_picture(experiment, planned, PicturedQuery::of(measurement, 0),
                                         files.request(), scratch.path());
  fmt::print("{}{}\n", heading_of(map, measurement.tasks[0]),
             answer_table(experiment, measurement, 0));
  print_paths(picture, line->has("path"));

  const ExitStatus status = files.write(picture);
  return has_fault(measurement) ? ExitStatus::algorithm_fault : status;
}

}  // namespace waymark
