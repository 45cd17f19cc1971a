#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <set>

#include "harness/cli/finish_run.hpp"
#include "harness/cli/report_settings.hpp"
#include "harness/cli/run_flags.hpp"
#include "harness/results/redo.hpp"
#include "harness/schedule/local_jobs.hpp"
#include "harness/system/shared_array.hpp"
#include "harness/terminal/progress_bar.hpp"

namespace waymark {
namespace {

void print_plan(const Experiment& experiment, const Plan& plan) {
  for (const PlannedMap& planned : plan.maps) {
    fmt::print("{}: {}, {}{} queries\n", planned.setting->title, planned.workload->map_name,
               planned.workload->searches_for_tasks ? "about " : "", planned.expected_queries);
  }
  for (const AlgorithmConfig& config : experiment.algorithms) {
    fmt::print("algorithm: {}\n", config.label);
  }
  fmt::print(
      "The input is sound. A run would make {} passes of each algorithm over these queries.\n",
      experiment.repetitions);
}

void print_failed_row(const CommandLine& line, const PlannedMap& planned,
                      const AlgorithmConfig& config, const QueryFacts& query, const Row& row) {
  std::string_view verb = row.status() == Status::wrong ? "was wrong" : "crashed";
  if (is_over_a_limit(row.status())) verb = "was stopped";
  Arguments words{"repeat",
                  line.operands[0],
                  "--setting=" + planned.setting->title,
                  "--map=" + planned.workload->map_name,
                  fmt::format("--query={}", query.task.position),
                  "--algorithm=" + config.label};
  if (line.has("data")) words.push_back("--data=" + line.flags.at("data"));
  fmt::print(stderr, "{}{} {} on {}, {}, query {}: {}\n  To repeat it: {}\n",
             ProgressBar::line_clearer(), config.label, verb, planned.setting->title,
             planned.workload->map_name, query.task.position, row.verdict.note,
             command_with(words));
}

void print_what_is_kept(const Experiment& experiment, const Plan& plan, const Work& missing) {
  std::set<std::size_t> maps;
  std::set<std::size_t> configs;
  for (const QueryRange& range : missing) {
    maps.insert(range.map_index);
    configs.insert(range.configs.begin(), range.configs.end());
  }
  std::vector<std::string> labels;
  for (const std::size_t index : experiment.with_baselines({configs.begin(), configs.end()}))
    labels.push_back(experiment.algorithms[index].label);
  fmt::print("Going on from an earlier run: {} of {} maps are done", plan.maps.size() - maps.size(),
             plan.maps.size());
  if (!labels.empty() && labels.size() < experiment.algorithms.size())
    fmt::print(", and the others need only {}", fmt::join(labels, ", "));
  fmt::print(".\n");
}

// This also names the other labels of the algorithms that are redone, because a bug that has been
// fixed is likely to be in their rows too.
void announce_redo(const Experiment& experiment, const Arguments& names,
                   const std::filesystem::path& folder) {
  const std::set<std::string> labels =
      labels_to_redo(names, experiment, Manifest::in_folder(folder).labels);
  fmt::print("The rows to be replaced are those of {}.\n", fmt::join(labels, ", "));
  std::set<std::string> algorithms;
  for (const AlgorithmConfig& config : experiment.algorithms) {
    if (labels.contains(config.label)) algorithms.insert(config.algorithm.name);
  }
  std::vector<std::string> kept;
  for (const AlgorithmConfig& config : experiment.algorithms) {
    if (!labels.contains(config.label) && algorithms.contains(config.algorithm.name))
      kept.push_back(config.label);
  }
  if (!kept.empty())
    fmt::print("Those of {} are kept, though the same code made them.\n", fmt::join(kept, ", "));
}

// Does the missing work on this machine, and returns how many of the new rows are wrong or crashed.
std::int64_t run_here(const RunContext& context, const Cores& cores) {
  const Journal journal = context.folder->journal();
  Work work = journal.missing();
  if (!journal.is_empty() && context.shard.count == 1)
    print_what_is_kept(*context.experiment, *context.plan, work);
  work = in_shards(*context.plan, work,
                   context.shard.count)[static_cast<std::size_t>(context.shard.number - 1)];
  ProgressBar bar;
  return run_local_jobs(context, work, cores, [&](double share, const PlannedMap& planned) {
    bar.show(share, fmt::format("{}: {}", planned.setting->scenario, planned.workload->map_name));
  });
}

ExitStatus run_into_folder(const Experiment& experiment, Plan& plan, ResultFolder& folder,
                           const Placement& placement, const Cores& cores,
                           const CommandLine& line) {
  constexpr int most_reported = 3;
  const SharedArray<std::atomic<int>> reported(experiment.algorithms.size());
  const auto on_failure = [&](const PlannedMap& planned, std::size_t config_index,
                              const QueryFacts& query, const Row& row) {
    if (++reported.items()[config_index] <= most_reported)
      print_failed_row(line, planned, experiment.algorithms[config_index], query, row);
  };
  const RunContext context{.experiment = &experiment,
                           .plan = &plan,
                           .folder = &folder,
                           .shard = placement.shard.value_or(Shard{}),
                           .on_failure = on_failure};
  std::int64_t faults = 0;
  if (folder.manifest().faults) {
    fmt::print("Nothing is missing: this experiment has been run. --overwrite runs it again.\n");
  } else if (placement.slurm) {
    plan.held_map.reset();
    run_on_slurm(context, *placement.slurm);
    folder.lock_exclusively();
  } else {
    faults = run_here(context, cores);
  }
  if (!placement.shard) return finish_run(experiment, plan, folder, line);
  fmt::print("Shard {} of {} is done. When all are, give their folders to: {}\n",
             placement.shard->number, placement.shard->count,
             command_with({"merge", folder.path()}));
  return faults > 0 ? ExitStatus::algorithm_fault : ExitStatus::done;
}

}  // namespace

ExitStatus run_command(const Arguments& arguments) {
  const std::string usage =
      "waymark run FILE [--out DIR] [--data DIR] [--jobs N] [--shard I/N | --slurm] [--dry-run]\n"
      "                        [--no-report] [--redo NAME]... [--overwrite]";
  std::vector<Flag> flags{
      {"out", "DIR", "the result folder; by default results/<name>"},
      {"data", "DIR", "where relative paths start; by default the folder of FILE"},
      {"dry-run", "", "check all input and show the plan, but run and write nothing"},
      {"no-report", "", "draw no report"},
      {"redo", "NAME",
       "run this algorithm or series again, as after a new build, and keep all other rows; may be "
       "given many times",
       /*repeats=*/true},
      {"overwrite", "", "replace the results that the folder holds"}};
  std::ranges::copy(Placement::flags(), std::back_inserter(flags));
  auto line = CommandLine::parse(
      arguments, usage,
      "Runs the experiment in FILE, checks every answer, prints a summary and draws the report.\n"
      "If the result folder holds part of it, does what is missing.",
      flags);
  if (!line) return ExitStatus::done;
  if (line->operands.size() != 1)
    throw InputError("run takes one experiment file\nusage: " + usage);
  if (line->has("redo") && line->has("overwrite"))
    throw InputError("--redo keeps the other rows, and --overwrite replaces them; give only one");
  const Placement placement = Placement::of(*line);
  const Cores cores(placement.slurm ? 0 : static_cast<std::size_t>(placement.jobs));

  if (placement.slurm && !line->has("dry-run")) require_room_for_the_array(*placement.slurm);

  const Experiment experiment = experiment_in(line->operands[0], *line);
  if (!placement.shard && experiment.has_report_settings &&
      !are_report_settings_sound(experiment, line->operands[0]))
    return ExitStatus::bad_input;
  const std::filesystem::path out =
      line->value_or("out", std::filesystem::path("results") / experiment.name);
  if (line->has("redo")) announce_redo(experiment, line->values_of("redo"), out);
  Plan plan = checked_plan(experiment);
  for (const std::string& note : plan.warnings) fmt::print(stderr, "note: {}\n", note);
  if (line->has("dry-run")) {
    print_plan(experiment, plan);
    return ExitStatus::done;
  }

  ResultFolder folder(out, experiment, plan, placement.role(), line->has("overwrite"),
                      line->values_of("redo"));
  try {
    return run_into_folder(experiment, plan, folder, placement, cores, *line);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(
        fmt::format("{}\nWhat was finished is kept. To go on, run the same command{}.",
                    error.what(), line->has("overwrite") ? " without --overwrite" : ""));
  }
}

}  // namespace waymark
