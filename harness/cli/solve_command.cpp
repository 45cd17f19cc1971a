#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "algorithms/core/words.hpp"
#include "harness/cli/closing_table.hpp"
#include "harness/cli/python.hpp"
#include "harness/cli/solve_experiment.hpp"
#include "harness/pictures/traces.hpp"
#include "harness/results/files.hpp"

namespace waymark {
namespace {

constexpr std::size_t longest_printed_path = 40;
constexpr std::string_view posthoc_ending = ".trace.yaml";

void require_writable(const std::filesystem::path& file) {
  const auto folder = std::filesystem::absolute(file).parent_path();
  if (!std::filesystem::is_directory(folder)) Location{file}.fail("its folder does not exist");
  if (std::filesystem::is_directory(file)) Location{file}.fail("is a folder, not a file");
}

void require_picture_format(const std::filesystem::path& file) {
  const std::vector<std::string> endings{".png", ".pdf", ".svg", ".gif"};
  if (std::ranges::count(endings, folded(file.extension().string())) == 0) {
    Location{file}.fail("a picture's name must end in one of {}", fmt::join(endings, ", "));
  }
}

void print_paths(const Picture& picture, bool are_whole) {
  for (const Recording& panel : picture.panels) {
    const PathList& paths = panel.first.paths;
    for (std::size_t index = 0; index < paths.size(); ++index) {
      std::vector<std::string> names;
      for (const Node node : paths[index]) names.push_back(name_of(picture.map, node));
      if (!are_whole && names.size() > longest_printed_path) {
        names[4] = fmt::format("... {} more; --path lists them ...", names.size() - 8);
        names.erase(names.begin() + 5, names.end() - 4);
      }
      std::string which = paths.size() > 1 ? fmt::format(", route {}", index + 1) : "";
      if (picture.problem == "replanning") which = ", first plan";
      fmt::print("{}{}, cost {}: {}\n", panel.label, which,
                 cost_text(picture.map, paths.costs[index]), fmt::join(names, " "));
    }
  }
}

// The viewer's file holds one search, so further algorithms get files of their own.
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
    if (panel.expansions > 0 && panel.first.expansions.empty()) {
      Location{file}.fail("{} does not report its steps, so it cannot be traced", panel.label);
    }
  }
  if (folded(file).ends_with(posthoc_ending)) {
    write_posthoc_files(picture, file);
    return;
  }
  for (const Recording& panel : picture.panels) {
    const RecordedSearch& search = panel.first;
    if (search.expansions.size() > most_listed_expansions || search.generations.empty()) {
      Location{file}.fail(
          "OPEN and CLOSED are listed only for a search that reports its queue and has at most {} "
          "expansions, and {} has {}; "
          "a name that ends in {} takes any",
          most_listed_expansions, panel.label, search.expansions.size(), posthoc_ending);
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

}  // namespace

ExitStatus solve_command(const Arguments& arguments) {
  const std::string usage =
      "waymark solve MAP --from A --to B [--algorithm NAME]... [--picture FILE] [--trace FILE]";
  std::vector<Flag> flags = query_flags();
  flags.insert(
      flags.end(),
      {{"picture", "FILE", "draw the searches as .png, .pdf or .svg, or animate them as .gif"},
       {"trace", "FILE", "write the steps as text, or for the Posthoc viewer as *.trace.yaml"},
       {"path", "", "print long paths in full"}});
  const auto line =
      CommandLine::parse(arguments, usage,
                         "Answers one query with each algorithm, and checks the answers. MAP is a "
                         ".map or .gr file, or\n"
                         "an experiment's map, as in '{generator: road, nodes: 4000}'.",
                         flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) throw InputError("solve takes one map\nusage: " + usage);
  for (const char* flag : {"picture", "trace"}) {
    if (line->has(flag)) require_writable(line->flags.at(flag));
  }

  Experiment experiment = experiment_of(*line);
  PictureRequest request{.name = "picture", .location = {line->value_or("picture", "")}};
  request.contenders.resize(experiment.contenders.size());
  std::iota(request.contenders.begin(), request.contenders.end(), 0);
  experiment.pictures.emplace();
  if (line->has("picture")) {
    require_picture_format(line->flags.at("picture"));
    experiment.pictures->push_back(request);
  }
  const Plan plan = make_plan(experiment, ignore_progress);
  for (const std::string& note : plan.notes) fmt::print(stderr, "note: {}\n", note);

  const ScratchFolder scratch;
  const Step& step = plan.steps[0];
  const Measurement measurement = measure(experiment, step, plan.first_map.value_or(Graph({})),
                                          scratch.path(), ignore_progress);
  const Picture picture = record_picture(experiment, step, measurement, request, scratch.path());
  fmt::print("From {} to {}\n{}\n", name_of(picture.map, picture.query.source),
             name_of(picture.map, picture.query.target), answer_table(experiment, measurement));
  print_paths(picture, line->has("path"));

  if (line->has("trace")) write_trace(picture, line->flags.at("trace"));
  if (line->has("picture")) {
    if (picture.panels.empty()) request.location.fail("no algorithm gave an answer to draw");
    const bool is_animated = folded(line->flags.at("picture")).ends_with(".gif");
    write_picture(picture, is_animated ? Motion::animated : Motion::still,
                  scratch.path() / request.name);
    const Arguments words{"picture", "--", scratch.path() / (request.name + ".yaml"),
                          line->flags.at("picture")};
    if (run_python(words) != ExitStatus::done) return ExitStatus::bad_input;
    fmt::print("Picture: {}\n", line->flags.at("picture"));
  }
  const bool has_fault = std::ranges::any_of(tally(experiment, measurement),
                                             [](const Tally& own) { return own.faults() > 0; });
  return has_fault ? ExitStatus::algorithm_fault : ExitStatus::done;
}

}  // namespace waymark
