#include <fmt/ranges.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>

#include "algorithms/support/words.hpp"
#include "harness/cli/python.hpp"
#include "harness/cli/solve_experiment.hpp"
#include "harness/pictures/geojson.hpp"
#include "harness/pictures/traces.hpp"
#include "harness/system/files.hpp"
#include "harness/terminal/summary_table.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_printed_path = 40;
constexpr std::string_view posthoc_ending = ".trace.yaml";

void require_writable(const std::filesystem::path& file, const Experiment& experiment) {
  if (file.empty()) throw InputError("a file's name cannot be empty");
  for (const std::filesystem::path& input : experiment.inputs) {
    if (std::error_code ignored; std::filesystem::equivalent(file, input, ignored)) {
      Location{file}.fail("is an input, and is never overwritten");
    }
  }
  const auto folder = std::filesystem::absolute(file).parent_path();
  if (!std::filesystem::is_directory(folder)) Location{file}.fail("its folder does not exist");
  if (std::filesystem::is_directory(file)) Location{file}.fail("is a folder, not a file");
}

// Returns the ending that decides the picture's format. A special file without an ending, such as
// /dev/stdout, gets PNG.
std::string picture_ending(const std::filesystem::path& file) {
  const std::vector<std::string> endings{".png", ".pdf", ".svg", ".gif"};
  std::string ending = folded(file.extension().string());
  const std::filesystem::file_status status = std::filesystem::symlink_status(file);
  if (ending.empty() && std::filesystem::exists(status) &&
      !std::filesystem::is_regular_file(status))
    return endings[0];
  if (std::ranges::count(endings, ending) == 0)
    Location{file}.fail("a picture's name must end in one of {}", fmt::join(endings, ", "));
  return ending;
}

// If `file` is standard output, this sends all further text to standard error, so that it cannot
// corrupt the picture. Returns the path to write the picture to.
std::string reserve_stdout_for_picture(const std::string& file) {
  struct stat picture{};
  struct stat output{};
  if (stat(file.c_str(), &picture) != 0 || fstat(STDOUT_FILENO, &output) != 0 ||
      picture.st_dev != output.st_dev || picture.st_ino != output.st_ino)
    return file;
  const int original = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return fmt::format("/proc/self/fd/{}", original);
}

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

// A Posthoc trace holds one search, so each algorithm after the first gets a numbered file.
void write_posthoc_files(const Picture& picture, const std::string& file) {
  for (std::size_t number = 1; const Recording& panel : picture.panels) {
    std::string own = file;
    if (number++ > 1)
      own.insert(own.size() - posthoc_ending.size(), fmt::format("-{}", number - 1));
    write_whole(own, [&](std::ostream& out) { write_posthoc(out, picture, panel); });
    fmt::print("Trace of {}: {}\n", panel.label, own);
  }
}

void write_trace(const Picture& picture, const std::string& file) {
  for (const Recording& panel : picture.panels) {
    if (panel.expansions != 0 && panel.first.expansions.empty()) {
      Location{file}.fail("{} does not report its steps, so it cannot be traced", panel.label);
    }
  }
  if (folded(file).ends_with(posthoc_ending)) {
    write_posthoc_files(picture, file);
    return;
  }
  for (const Recording& panel : picture.panels) {
    if (panel.first.generations.empty()) {
      Location{file}.fail("{} does not report its queue; a name that ends in {} needs none",
                          panel.label, posthoc_ending);
    }
    if (panel.first.expansions.size() > most_listed_expansions) {
      Location{file}.fail(
          "the lists are for at most {} expansions, and {} has {}; a name that ends in {} takes "
          "any number",
          most_listed_expansions, panel.label, panel.first.expansions.size(), posthoc_ending);
    }
  }
  write_whole(file, [&](std::ostream& out) {
    for (std::string_view gap; const Recording& panel : picture.panels) {
      out << std::exchange(gap, "\n");
      write_lists(out, picture, panel);
    }
  });
  fmt::print("Trace: {}\n", file);
}

void draw(const Picture& picture, const std::string& file, const std::string& destination) {
  if (picture.panels.empty()) Location{file}.fail("no algorithm gave an answer to draw");
  if (!draw_picture(picture, destination, picture_ending(file)))
    Location{file}.fail("was not drawn");
  fmt::print("Picture: {}\n", file);
}

}  // namespace

ExitStatus solve_command(const Arguments& arguments) {
  const std::string usage =
      "waymark solve MAP --from A --to B [--algorithm NAME]... [--picture FILE] [--trace FILE] "
      "[--geojson FILE]";
  std::vector<Flag> flags = query_flags();
  flags.insert(
      flags.end(),
      {{"picture", "FILE", "draw the searches as .png, .pdf or .svg, or animate them as .gif"},
       {"trace", "FILE", "write the steps as text, or for the Posthoc viewer as *.trace.yaml"},
       {"geojson", "FILE", "write the routes on a map of the Earth, for QGIS and the like"},
       {"path", "", "print long paths in full"}});
  const auto line = CommandLine::parse(
      arguments, usage,
      "Answers one query with each algorithm, and checks the answers. MAP is a file in any of the\n"
      "formats of 'waymark list', or an experiment's map, as in '{generator: road, nodes: 4000}'.",
      flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) throw InputError("solve takes one map\nusage: " + usage);

  Experiment experiment = experiment_of(*line);
  for (const char* flag : {"picture", "trace", "geojson"}) {
    if (line->has(flag)) require_writable(line->flags.at(flag), experiment);
  }
  PictureRequest request{.name = "picture", .location = {line->value_or("picture", "")}};
  request.wants_steps = line->has("picture") || line->has("trace");
  request.configs.resize(experiment.algorithms.size());
  std::iota(request.configs.begin(), request.configs.end(), 0);
  experiment.pictures.emplace();
  std::string picture_destination;
  if (line->has("picture")) {
    if (experiment.kind->pictures.scene.empty())
      throw InputError(fmt::format("the problem {} has no pictures", experiment.kind->name));
    static_cast<void>(picture_ending(line->flags.at("picture")));
    picture_destination = reserve_stdout_for_picture(line->flags.at("picture"));
    experiment.pictures->push_back(request);
  }
  Plan plan = make_plan(experiment, ignore_progress);
  for (const std::string& note : plan.warnings) fmt::print(stderr, "note: {}\n", note);

  const ScratchFolder scratch;
  const PlannedMap& planned = plan.maps[0];
  const AnyMap map = plan.map_of(0);
  if (line->has("geojson") && !is_on_earth(map)) {
    throw InputError(
        "--geojson needs a map with longitudes and latitudes; give its 'coordinates', and if need "
        "be 'coordinates_are: lonlat'");
  }
  const Measurement measurement =
      measure(experiment, planned, map, planned.workload->all_tasks(map), scratch.path());
  for (std::size_t index = 0; const MapResult& map_result : measurement.map_results) {
    for (const std::string& warning : map_result.warnings)
      fmt::print(stderr, "note: {}: {}\n", experiment.algorithms[index].label, warning);
    ++index;
  }
  const Picture picture = record_picture(experiment, planned, PicturedQuery::of(measurement, 0),
                                         request, scratch.path());
  fmt::print("{}{}\n", heading_of(map, measurement.tasks[0]),
             answer_table(experiment, measurement, 0));
  print_paths(picture, line->has("path"));

  ExitStatus status = ExitStatus::done;
  try {
    if (line->has("picture")) draw(picture, line->flags.at("picture"), picture_destination);
    if (line->has("trace")) write_trace(picture, line->flags.at("trace"));
    if (line->has("geojson")) {
      write_whole(line->flags.at("geojson"),
                  [&](std::ostream& out) { write_geojson(out, picture); });
      fmt::print("Routes: {}\n", line->flags.at("geojson"));
    }
  } catch (const InputError& error) {
    fmt::print(stderr, "waymark: {}\n", error.what());
    status = ExitStatus::bad_input;
  }
  return has_fault(measurement) ? ExitStatus::algorithm_fault : status;
}

}  // namespace waymark
