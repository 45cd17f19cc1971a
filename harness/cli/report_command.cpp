// The commands that read result folders.

#include <cstdio>

#include "harness/cli/command_line.hpp"
#include "harness/cli/python.hpp"
#include "harness/cli/report_settings.hpp"
#include "harness/results/result_folder.hpp"

namespace waymark {
namespace {

void require_finished(const Arguments& folders) {
  for (const std::filesystem::path folder : folders) {
    ResultFolder::settle(folder);
    if (!Manifest::in_folder(folder).has_results())
      Location{folder}.fail("this run has not finished; repeat its command to finish it");
  }
}

}  // namespace

ExitStatus report_command(const Arguments& arguments) {
  const std::string usage = "waymark report DIR... [--out DIR] [--settings FILE]";
  const auto line = CommandLine::parse(
      arguments, usage,
      "Draws the figures, tables and pictures of one or more result folders, as one report.",
      {{"out", "DIR", "where to; by default report/ in the folder, or combined-report for several"},
       {"settings", "FILE",
        "take the section 'report' from this file, and not from the experiment"}});
  if (!line) return ExitStatus::done;
  if (line->operands.empty()) {
    throw InputError("report takes one or more result folders\nusage: " + usage);
  }
  require_finished(line->operands);
  std::optional<std::filesystem::path> settings;
  if (line->has("settings")) settings = line->flags.at("settings");
  const Arguments flags =
      line->has("out") ? Arguments{"--out=" + line->flags.at("out")} : Arguments{};
  return draw_report(line->operands, settings, flags) ? ExitStatus::done : ExitStatus::bad_input;
}

ExitStatus compare_command(const Arguments& arguments) {
  const std::string usage = "waymark compare DIR DIR";
  const auto line = CommandLine::parse(arguments, usage,
                                       "Says whether the second run reproduced the answers and "
                                       "counts of the first, and how the times moved.",
                                       {});
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 2)
    throw InputError("compare takes two result folders\nusage: " + usage);
  require_finished(line->operands);
  return run_python({"compare", "--", line->operands[0], line->operands[1]});
}

ExitStatus pack_command(const Arguments& arguments) {
  const std::string usage =
      "waymark pack DIR [--out FILE] [--anonymous] [--no-inputs] [--source GLOB=PLACE]...\n"
      "                        [--include PATH]... [--data DIR]... [--allow WORD]... [--overwrite]";
  const auto line = CommandLine::parse(
      arguments, usage,
      "Writes one archive with a run's experiment, inputs, plugin sources and results, and a "
      "script\n"
      "that repeats the run and compares the two.",
      {{"out", "FILE", "the archive; by default <name>.tar.gz"},
       {"anonymous", "", "leave out user names, host names and absolute paths"},
       {"no-inputs", "", "give the input files' hashes in place of the files"},
       {"source", "GLOB=PLACE", "do so for the inputs that match, and say where to get them",
        /*repeats=*/true},
       {"include", "PATH", "a further file or folder", /*repeats=*/true},
       {"data", "DIR", "where to look for inputs and sources that have moved", /*repeats=*/true},
       {"allow", "WORD", "with --anonymous, a user's or a host's name that gives nobody away",
        /*repeats=*/true},
       {"overwrite", "", "replace the archive if it exists"}});
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1) throw InputError("pack takes one result folder\nusage: " + usage);
  require_finished(line->operands);
  Arguments words{"pack"};
  for (const auto& [flag, values] : line->repeated) {
    for (const std::string& value : values)
      words.push_back(fmt::format("--{}{}{}", flag, value.empty() ? "" : "=", value));
  }
  words.insert(words.end(), {"--", line->operands[0]});
  return run_python(words);
}

}  // namespace waymark
