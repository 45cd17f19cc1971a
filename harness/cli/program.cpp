#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <new>

#include "algorithms/core/options.hpp"
#include "algorithms/support/words.hpp"
#include "harness/cli/command_line.hpp"
#include "harness/plugins/plugins.hpp"
#include "harness/system/build_info.hpp"

namespace waymark {
namespace {

struct Command {
  std::string_view name;
  std::string_view summary;
  ExitStatus (*run)(const Arguments&);
};

constexpr std::array<Command, 11> commands{{
    {.name = "run",
     .summary = "run an experiment file, and write its results and its report",
     .run = run_command},
    {.name = "merge", .summary = "join the shards of a run into its results", .run = merge_command},
    {.name = "repeat",
     .summary = "run one query of an experiment again, and draw or trace it",
     .run = repeat_command},
    {.name = "report",
     .summary = "draw the figures and tables of result folders",
     .run = report_command},
    {.name = "compare",
     .summary = "say what differs between two result folders",
     .run = compare_command},
    {.name = "pack",
     .summary = "write an archive from which a reviewer can repeat a run",
     .run = pack_command},
    {.name = "solve",
     .summary = "answer one query, and draw or trace the searches",
     .run = solve_command},
    {.name = "check",
     .summary = "search for a small input on which an algorithm or a heuristic is wrong",
     .run = check_command},
    {.name = "calibrate",
     .summary = "measure how far this machine's timings and intervals can be trusted",
     .run = calibrate_command},
    {.name = "list",
     .summary = "show the algorithms, heuristics and generators, with their options",
     .run = list_command},
    {.name = "generate",
     .summary = "write a generated map and queries as MovingAI or DIMACS files",
     .run = generate_command},
}};

void print_usage(std::FILE* out) {
  fmt::print(out,
             "usage: waymark COMMAND [ARGUMENTS] [--plugin LIB]...\n       waymark --version\n\n"
             "Runs shortest-path algorithms against each other, checks every answer, and draws the "
             "results.\n\nCommands:\n");
  for (const Command& command : commands) {
    fmt::print(out, "  {:<11}{}\n", command.name, command.summary);
  }
  fmt::print(out,
             "\n'waymark COMMAND --help' says more.\n"
             "Exit status: 0 done; 1 an algorithm was wrong or crashed, or two runs differ; 2 bad "
             "usage or input.\n");
}

ExitStatus dispatch(const Arguments& arguments) {
  if (arguments.empty()) {
    print_usage(stderr);
    return ExitStatus::bad_input;
  }
  const std::string& first = arguments[0];
  if (first == "--help" || first == "-h" || first == "help") {
    print_usage(stdout);
    return ExitStatus::done;
  }
  if (first == "--version") {
    fmt::print("waymark {} ({})\n", build_info::version, build_info::commit);
    return ExitStatus::done;
  }
  return commands[find_word("command", first, names_of(commands))].run(
      {arguments.begin() + 1, arguments.end()});
}

}  // namespace

ExitStatus run_program(const Arguments& arguments) {
  // With this signal ignored, exceeding the limit on file size is a write error and not a crash.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  try {
    require_sound_descriptors();
    Arguments rest = arguments;
    const Arguments plugins = take_plugin_flags(rest);
    // `repeat` is the command to debug and profile with, so it leaves plugins mapped from their
    // files, where those tools find symbols. It stores no results that a changed plugin could
    // spoil.
    const bool is_repeat = !rest.empty() && folded(rest[0]) == "repeat";
    for (const std::string& file : plugins)
      load_plugin(file, is_repeat ? PluginCode::mapped : PluginCode::copied);
    return dispatch(rest);
  } catch (const std::bad_alloc&) {
    std::cerr << "waymark: there is not enough memory for this input\n";
  } catch (const std::exception& error) {
    // Unlike fmt, a stream does not throw if the message cannot be written.
    std::cerr << "waymark: " << error.what() << '\n';
  }
  return ExitStatus::bad_input;
}

}  // namespace waymark
