#include <fmt/ranges.h>

#include <list>
#include <numeric>

#include "harness/cli/finish_run.hpp"
#include "harness/cli/python.hpp"
#include "harness/config/read_experiment.hpp"
#include "harness/results/result_files.hpp"
#include "harness/schedule/local_jobs.hpp"
#include "harness/system/forked_task.hpp"
#include "harness/terminal/progress_bar.hpp"

// `waymark calibrate` runs experiments whose true speed-ups are known. The package
// `waymark_reports.calibration` judges their folders with the statistics of any report, and knows
// them by the names and labels that they have here.

namespace waymark {
namespace {

constexpr std::int64_t usual_pairs = 200;
constexpr int busy_processes = 4;

// Returns an algorithm that runs A*, and then spins for a tenth of the time that A* took.
Algorithm slowed_astar() {
  const auto search = [](auto& solver, Query query, Answer& answer) {
    const auto start = WorkClock::now();
    solver->solve(query, answer);
    const auto end = start + ((WorkClock::now() - start) * 11 / 10);
    while (WorkClock::now() < end) {
    }
  };
  return {.name = "calibration-slowed-astar",
          .summary = "A* with a planted slowdown of 10%",
          .promise = "optimal",
          .assess = always_optimal,
          .prepare = [search](const Setup& setup) {
            return solver_of(search, solver_for("astar", setup.map));
          }};
}

struct Calibration {
  std::string name;
  /// Each seed is a setting, and so gives a speed-up for each algorithm.
  std::int64_t seeds;
  std::int64_t maps;
  std::string queries;
  std::string algorithms;
  bool is_busy = false;

  [[nodiscard]] std::string experiment_text() const {
    std::vector<std::int64_t> all_seeds(static_cast<std::size_t>(seeds));
    std::iota(all_seeds.begin(), all_seeds.end(), 1);
    return fmt::format(
        "name: {}\nseed: [{}]\npictures: none\nscenarios:\n  - name: rooms\n"
        "    map: {{generator: rooms, width: 64, instances: {}}}\n"
        "    queries: {{generator: random, count: {}}}\nalgorithms: [{}]\n",
        name, fmt::join(all_seeds, ", "), maps, queries, algorithms);
  }
};

std::string copies_of(std::string_view algorithm, int count) {
  std::vector<std::string> items;
  for (int copy = 1; copy <= count; ++copy)
    items.push_back(fmt::format("{{name: {}, label: copy-{}}}", algorithm, copy));
  return fmt::format("{}", fmt::join(items, ", "));
}

std::vector<Calibration> calibrations(std::int64_t pairs) {
  // Each seed gives four pairs, because four copies are compared with the first.
  const std::int64_t seeds = (pairs + 3) / 4;
  const std::string with_slowed =
      copies_of("astar", 5) + ", {name: calibration-slowed-astar, label: slowed}";
  const std::int64_t small_maps = (3 * pairs + 3) / 4;
  return {{"order-jps", 1, small_maps, "20", copies_of("jps", 4)},
          {"order-ch", 1, small_maps, "20", copies_of("ch", 4)},
          {"few-queries", (pairs + 9) / 10, 1, "[20, 2000]", "jps, ch, astar"},
          {"one-map", seeds, 1, "100", with_slowed},
          {"many-maps", seeds, 8, "20", with_slowed},
          {"busy", seeds, 1, "100", copies_of("astar", 5), true}};
}

// Half of the busy processes share the timed core, as they would on a machine with two cores.
std::list<ForkedTask> start_busy_processes(const Cores& cores) {
  std::list<ForkedTask> processes;
  for (int number = 0; number < busy_processes; ++number) {
    processes.emplace_back([&] {
      if (number % 2 == 0) cores.pin_to(0);
      while (Clock::now() < no_deadline) {
      }
      return ByteBuffer{};
    });
  }
  return processes;
}

void run_calibration(const Calibration& calibration, const std::filesystem::path& out,
                     const Cores& cores) {
  const std::filesystem::path file = out / (calibration.name + ".yaml");
  write_text(file, calibration.experiment_text());
  const Experiment experiment = read_experiment(file);
  Plan plan = checked_plan(experiment);
  ResultFolder folder(out / calibration.name, experiment, plan, {}, /*overwrite=*/false);
  const RunContext context{.experiment = &experiment,
                           .plan = &plan,
                           .folder = &folder,
                           .shard = {},
                           .on_failure = [](auto&&...) {}};
  {
    const auto others = calibration.is_busy ? start_busy_processes(cores) : std::list<ForkedTask>{};
    ProgressBar bar;
    run_local_jobs(context, folder.journal().missing(), cores,
                   [&](double share, const PlannedMap&) { bar.show(share, calibration.name); });
  }
  write_result_files(experiment, plan, folder.complete_journal(), folder);
}

}  // namespace

ExitStatus calibrate_command(const Arguments& arguments) {
  const std::string usage = "waymark calibrate [--pairs N] [--out DIR]";
  const std::vector<Option> options{
      {.name = "pairs",
       .domain = IntegerRange{4, 10'000},
       .default_value = std::to_string(usual_pairs),
       .help = fmt::format("how many pairs of identical algorithms to time; by default {}",
                           usual_pairs)}};
  auto line = CommandLine::parse(
      arguments, usage,
      "Times copies of an algorithm against each other, and one with a planted slowdown, and says\n"
      "whether this machine's speed-ups and intervals can be trusted. It takes a few minutes.",
      {{"pairs", "N", options[0].help},
       {"out", "DIR", "keep the experiments and their result folders in this new folder"}});
  if (!line) return ExitStatus::done;
  if (!line->operands.empty()) throw InputError("calibrate takes no files\nusage: " + usage);
  const std::int64_t pairs = line->take(options).integer("pairs");
  const ScratchFolder scratch;
  const std::filesystem::path out = line->value_or("out", scratch.path());
  std::filesystem::create_directories(out);
  if (!std::filesystem::is_empty(out))
    Location{out}.fail("this folder is not empty; choose another with --out");

  const Algorithms::Entry slowed(slowed_astar());
  const Cores cores(1);
  for (const Calibration& calibration : calibrations(pairs))
    run_calibration(calibration, out, cores);
  return run_python({"calibration", "--", out});
}

}  // namespace waymark
